// provides: RxSwiftExt RxOptional
import RxSwift
import Streams

extension ObservableConvertibleType {
  func unwrap() -> Observable<Element> { compactMap { $0 } }
  func filterNil() -> Observable<Element> { unwrap() }
  func filterEmpty() -> Observable<Element> { filter { !$0.isEmpty } }
  func replaceNilWith(_ value: Element) -> Observable<Element> { map { $0 ?? value } }
  func mapTo(_ value: Any) -> Observable<Any> { map { _ in value } }
  func map(to value: Any) -> Observable<Any> { mapTo(value) }
  func mapAt(_ keyPath: KeyPath<Element, Any>) -> Observable<Any> { map(keyPath) }
  func not() -> Observable<Bool> { map { !$0 } }
  func ignore(_ values: Element...) -> Observable<Element> { filter { !values.contains($0) } }
  func ignoreErrors() -> Observable<Element> { catchErrorJustComplete() }
  func catchErrorJustComplete() -> Observable<Element> { self.catch { _ in Observable.empty() } }
  func elements() -> Observable<Any> { compactMap { $0.element } }
  func errors() -> Observable<Error> { compactMap { $0.error } }
  func pairwise() -> Observable<(Element, Element)> { Self._make(_Transforming.pairs(_source)) }
  func merge(with others: Any...) -> Observable<Element> {
    Self._make(_Combining.merge([_source] + _sourcesOf(others)))
  }

  func mapMany(_ transform: @escaping (Any) throws -> Any) -> Observable<[Any]> {
    map { try $0.map(transform) }
  }

  func pausable(_ pauser: Observable<Bool>) -> Observable<Element> {
    withLatestFrom(pauser) { ($0, $1) }.filter { $0.1 }.map { $0.0 }
  }
}

extension Collection {
  var isNotEmpty: Bool { !isEmpty }
}
