import Streams

extension ObservableConvertibleType {
  static func merge(_ sources: Any...) -> Observable<Element> {
    _make(_Combining.merge(_sourcesOf(sources)))
  }

  static func concat(_ sources: Any...) -> Observable<Element> {
    _make(_Combining.concat(_sourcesOf(sources)))
  }

  static func amb(_ sources: [Any]) -> Observable<Element> {
    _make(_Combining.race(_sourcesOf(sources)))
  }

  static func combineLatest(_ sources: Any..., resultSelector: ((Any) throws -> Any)? = nil)
    -> Observable<Any>
  {
    let (parts, combine) = _Combining.parts(sources, resultSelector)
    return _make(_Combining.combineLatest(parts, combine))
  }

  static func zip(_ sources: Any..., resultSelector: ((Any) throws -> Any)? = nil) -> Observable<
    Any
  > {
    let (parts, combine) = _Combining.parts(sources, resultSelector)
    return _make(_Combining.zip(parts, combine))
  }

  func concat(_ second: Observable<Element>) -> Observable<Element> {
    Self._make(_Combining.concat([_source, _sourceOf(second)]))
  }

  func amb(_ other: Observable<Element>) -> Observable<Element> {
    Self._make(_Combining.race([_source, _sourceOf(other)]))
  }

  func startWith(_ elements: Element...) -> Observable<Element> {
    Self._make(_Combining.concat([_Sources.each(elements), _source]))
  }

  func withLatestFrom(_ second: Any, resultSelector: ((Element, Any) throws -> Any)? = nil)
    -> Observable<Any>
  {
    Self._make(_Combining.withLatest(_source, from: _sourceOf(second), resultSelector ?? { $1 }))
  }

  func sample(_ sampler: Any) -> Observable<Element> {
    Self._make(_Combining.withLatest(_sourceOf(sampler), from: _source) { $1 })
  }

  func share(replay: Int = 0, scope: Any? = nil) -> Observable<Element> {
    Self._make(_Share(_source, replaying: replay, forever: _caseName(scope) == "forever").attach)
  }

  func publish() -> ConnectableObservable<Element> { replay(0) }

  func replayAll() -> ConnectableObservable<Element> { replay(Int.max) }

  func replay(_ bufferSize: Int) -> ConnectableObservable<Element> {
    ConnectableObservable(
      _Connectable(_source, through: _Hub(replaying: bufferSize, afterEnd: true)))
  }
}

final class ConnectableObservable<Element>: Observable<Element> {
  let _connectable: _Connectable

  init(_ connectable: _Connectable) {
    _connectable = connectable
    super.init(_source: connectable._subscribers.attach)
  }

  func connect() -> Disposable { _connectable.connect() }
  func refCount() -> Observable<Element> { Observable(_source: _connectable.whileWatched()) }
}
