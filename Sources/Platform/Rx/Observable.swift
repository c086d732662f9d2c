// provides: RxSwift RxCocoa RxRelay RxDataSources Differentiator NSObject_Rx
import Streams

/// Every kind of sequence has the same operators here. `_make` keeps a result of the same kind.
protocol ObservableConvertibleType: _AnyStream {
  associatedtype Element
  var _source: _Source { get }
  static func _make(_ source: @escaping _Source) -> Observable<Any>
  func asObservable() -> Observable<Element>
}

protocol ObservableType: ObservableConvertibleType {}

class Observable<Element>: ObservableType {
  let _source: _Source

  init(_source: @escaping _Source) { self._source = _source }
}

extension ObservableConvertibleType {
  /// For a sequence that the app wrote, from whichever way in it has.
  var _source: _Source {
    if _appDeclares(self, "asObservable()") { return _sourceOf(asObservable()) }
    if _appDeclares(self, "asSharedSequence()") { return _sourceOf(self.asSharedSequence()) }
    if _appDeclares(self, "asControlEvent()") { return _sourceOf(self.asControlEvent()) }
    return { out in out.dispose(onClose: self.subscribe(AnyObserver(_SinkObserver(out)))) }
  }

  static func _make(_ source: @escaping _Source) -> Observable<Any> {
    Observable(_source: source)
  }

  func asObservable() -> Observable<Element> { Observable(_source: _source) }
  func asSingle() -> Single<Element> { Single(_source: _Filtering.last(_source)) }
  func asMaybe() -> Maybe<Element> { Maybe(_source: _Filtering.last(_source)) }
  func asCompletable() -> Completable { Completable(_source: _Filtering.none(_source)) }

  func asInfallible(onErrorJustReturn element: Element) -> Infallible<Element> {
    Infallible(_source: catchAndReturn(element)._source)
  }

  func asInfallible(onErrorFallbackTo other: Infallible<Element>) -> Infallible<Element> {
    Infallible(_source: _Transforming.recover(_source) { _ in _sourceOf(other) })
  }

  var values: _AsyncValues<Element> { _AsyncValues(_source: _source) }

  func _unknownMember(_ name: String, _ labels: [String], _ arguments: [Any?]) -> Any {
    Self._make(_Unmodelled.apply(name, arguments, to: _source))
  }

  /// An unmodelled operator whose result goes in a bag must have been a kind of `subscribe`.
  func disposed(by bag: DisposeBag) { _subscribe(nil).disposed(by: bag) }
}

typealias Infallible = Observable
typealias InfallibleType = ObservableType

enum Event<Element> {
  case next(Element)
  case error(Error)
  case completed

  static func _end(_ failure: _Failure?) -> Event {
    if let failure { return .error(failure.error) }
    return .completed
  }

  var event: Event { self }
  var isCompleted: Bool { _caseName(self) == "completed" }
  var isStopEvent: Bool { _caseName(self) != "next" }

  var element: Element? {
    if case .next(let element) = self { return element }
    return nil
  }

  var error: Error? {
    if case .error(let error) = self { return error }
    return nil
  }

  func map(_ transform: (Element) throws -> Any) -> Event<Any> {
    guard case .next(let element) = self else { return self }
    do { return .next(try transform(element)) } catch { return .error(error) }
  }
}

enum RxError: Error { case unknown, noElements, moreThanOneElement, timeout }

protocol EventConvertible {}
extension Event: EventConvertible {}
