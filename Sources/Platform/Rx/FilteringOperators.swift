import Streams

extension ObservableConvertibleType {
  func filter(_ predicate: @escaping (Element) throws -> Bool) -> Observable<Element> {
    Self._make(_Filtering.filter(_source, predicate))
  }

  func ignoreElements() -> Observable<Element> {
    Self._make(_Filtering.none(_source))
  }

  func distinctUntilChanged() -> Observable<Element> {
    Self._make(_Filtering.distinct(_source))
  }

  func distinctUntilChanged(_ keySelector: @escaping (Element) throws -> Any) -> Observable<Element>
  {
    Self._make(_Filtering.distinct(_source, key: keySelector))
  }

  func distinctUntilChanged(_ comparer: @escaping (Element, Element) throws -> Bool) -> Observable<
    Element
  > {
    Self._make(_Filtering.distinct(_source, areEqual: comparer))
  }

  func distinctUntilChanged(
    _ keySelector: @escaping (Element) throws -> Any, comparer: @escaping (Any, Any) throws -> Bool
  ) -> Observable<Element> {
    Self._make(_Filtering.distinct(_source, key: keySelector, areEqual: comparer))
  }

  func distinctUntilChanged(at keyPath: KeyPath<Element, Any>) -> Observable<Element> {
    Self._make(_Filtering.distinct(_source, key: { $0[keyPath: keyPath] }))
  }

  func take(_ count: Int) -> Observable<Element> {
    Self._make(_Filtering.take(_source, count))
  }

  func take(until other: Observable<Any>) -> Observable<Element> {
    Self._make(_Filtering.take(_source, until: _sourceOf(other)))
  }

  func take(until predicate: @escaping (Element) throws -> Bool, behavior: Any? = nil)
    -> Observable<Element>
  {
    Self._make(
      _Filtering.take(_source, inclusive: _caseName(behavior) == "inclusive") { try !predicate($0) }
    )
  }

  func take(while predicate: @escaping (Element) throws -> Bool, behavior: Any? = nil)
    -> Observable<Element>
  {
    Self._make(
      _Filtering.take(_source, inclusive: _caseName(behavior) == "inclusive", while: predicate))
  }

  func take(for duration: Any, scheduler: Any) -> Observable<Element> {
    Self._make(_Filtering.take(_source, until: _Timing.timer(duration)))
  }

  func takeUntil(_ other: Observable<Any>) -> Observable<Element> { take(until: other) }

  func takeWhile(_ predicate: @escaping (Element) throws -> Bool) -> Observable<Element> {
    take(while: predicate)
  }

  func takeLast(_ count: Int) -> Observable<Element> {
    Self._make(_Filtering.last(_source))
  }

  func element(at index: Int) -> Observable<Element> {
    Self._make(_Filtering.take(_Filtering.skip(_source, index), 1))
  }

  func single() -> Observable<Element> {
    Self._make(_source)
  }

  func first() -> Single<Element?> {
    Single(_source: _Filtering.ifEmpty(_Filtering.take(_source, 1), _Sources.just(nil)))
  }

  func skip(_ count: Int) -> Observable<Element> {
    Self._make(_Filtering.skip(_source, count))
  }

  func skip(while predicate: @escaping (Element) throws -> Bool) -> Observable<Element> {
    Self._make(_Filtering.skip(_source, while: predicate))
  }

  func skip(until other: Observable<Any>) -> Observable<Element> {
    Self._make(_Filtering.skip(_source, until: _sourceOf(other)))
  }

  func skipWhile(_ predicate: @escaping (Element) throws -> Bool) -> Observable<Element> {
    skip(while: predicate)
  }

  func skipUntil(_ other: Observable<Any>) -> Observable<Element> { skip(until: other) }

  func ifEmpty(default element: Element) -> Observable<Element> {
    Self._make(_Filtering.ifEmpty(_source, _Sources.just(element)))
  }

  func ifEmpty(switchTo other: Observable<Element>) -> Observable<Element> {
    Self._make(_Filtering.ifEmpty(_source, _sourceOf(other)))
  }
}
