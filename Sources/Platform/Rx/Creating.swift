import Streams

extension ObservableConvertibleType {
  static func just(_ element: Element, scheduler: Any? = nil) -> Observable<Element> {
    _make(_Sources.just(element))
  }

  static func of(_ elements: Element..., scheduler: Any? = nil) -> Observable<Element> {
    _make(_Sources.each(elements))
  }

  static func from(_ elements: [Element], scheduler: Any? = nil) -> Observable<Element> {
    _make(_Sources.each(Array(elements)))
  }

  static func from(optional element: Element?, scheduler: Any? = nil) -> Observable<Element> {
    _make(_Transforming.compactMap(_Sources.just(element)) { $0 })
  }

  static func range(start: Int, count: Int, scheduler: Any? = nil) -> Observable<Element> {
    _make(_Sources.each(Array(start..<start + count)))
  }

  static func empty() -> Observable<Element> {
    _make(_Sources.empty())
  }

  static func never() -> Observable<Element> {
    _make(_Sources.never())
  }

  static func error(_ error: Error) -> Observable<Element> {
    _make(_Sources.fail(error))
  }

  static func deferred(_ factory: @escaping () throws -> Observable<Element>) -> Observable<Element>
  {
    _make(_Sources.deferred(factory))
  }

  static func create(_ subscribe: @escaping (AnyObserver<Element>) -> Disposable) -> Observable<
    Element
  > {
    _make { out in out.dispose(onClose: subscribe(AnyObserver(_SinkObserver(out)))) }
  }

  static func using(
    _ resourceFactory: @escaping () throws -> Disposable,
    observableFactory: @escaping (Any) throws -> Observable<Element>
  ) -> Observable<Element> {
    _make { out in
      do {
        let resource = try resourceFactory()
        out.dispose(onClose: resource)
        _sourceOf(try observableFactory(resource))(out)
      } catch {
        out.fail(error)
      }
    }
  }
}
