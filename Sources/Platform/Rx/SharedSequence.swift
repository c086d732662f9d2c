import Streams

protocol SharedSequenceConvertibleType: ObservableConvertibleType {}

enum DriverSharingStrategy {}
enum SignalSharingStrategy {}

/// Its subscribers share one subscription to its source, as they do to each operator's result.
class SharedSequence<SharingStrategy, Element>: SharedSequenceConvertibleType {
  let _source: _Source

  init(_ source: @escaping _Source, replaying: Int) {
    _source = _Share(source, replaying: replaying).attach
  }

  class func _make(_ source: @escaping _Source) -> Observable<Any> {
    Driver(source, replaying: 1)
  }

  func asSharedSequence() -> Self { self }
}

final class Driver<Element>: SharedSequence<DriverSharingStrategy, Element> {}

final class Signal<Element>: SharedSequence<SignalSharingStrategy, Element> {
  override class func _make(_ source: @escaping _Source) -> Observable<Any> {
    Signal<Any>(source, replaying: 0)
  }
}

extension SharedSequenceConvertibleType {
  static func _make(_ source: @escaping _Source) -> Observable<Any> {
    Driver(source, replaying: 1)
  }

  func drive(_ observers: Any...) -> Disposable { _bind(observers) }
  func emit(to observers: Any...) -> Disposable { _bind(observers) }

  func drive(_ binder: Any, curriedArgument: @escaping (Any, Any, Any) -> Any) -> Disposable {
    binder(self)(curriedArgument)
  }

  func drive(
    onNext: ((Element) -> Void)?, onCompleted: (() -> Void)? = nil, onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    _subscribe(onNext, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func emit(
    onNext: ((Element) -> Void)? = nil, onCompleted: (() -> Void)? = nil,
    onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    _subscribe(onNext, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func drive<Object: AnyObject>(
    with object: Object, onNext: ((Object, Element) -> Void)? = nil,
    onCompleted: ((Object) -> Void)? = nil, onDisposed: ((Object) -> Void)? = nil
  ) -> Disposable {
    _subscribe(with: object, onNext, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func emit<Object: AnyObject>(
    with object: Object, onNext: ((Object, Element) -> Void)? = nil,
    onCompleted: ((Object) -> Void)? = nil, onDisposed: ((Object) -> Void)? = nil
  ) -> Disposable {
    _subscribe(with: object, onNext, onCompleted: onCompleted, onDisposed: onDisposed)
  }
}

extension ObservableConvertibleType {
  func asDriver() -> Driver<Element> { Driver._make(_source) }
  func asSignal() -> Signal<Element> { Signal._make(_source) }

  func asDriver(onErrorJustReturn element: Element) -> Driver<Element> {
    Driver._make(_Transforming.recover(_source) { _ in _Sources.just(element) })
  }

  func asDriver(onErrorDriveWith other: Driver<Element>) -> Driver<Element> {
    Driver._make(_Transforming.recover(_source) { _ in _sourceOf(other) })
  }

  func asDriver(onErrorRecover recover: @escaping (Error) -> Driver<Element>) -> Driver<Element> {
    Driver._make(_Transforming.recover(_source) { _sourceOf(recover($0)) })
  }

  func asSignal(onErrorJustReturn element: Element) -> Signal<Element> {
    Signal._make(_Transforming.recover(_source) { _ in _Sources.just(element) })
  }

  func asSignal(onErrorSignalWith other: Signal<Element>) -> Signal<Element> {
    Signal._make(_Transforming.recover(_source) { _ in _sourceOf(other) })
  }

  func asSignal(onErrorRecover recover: @escaping (Error) -> Signal<Element>) -> Signal<Element> {
    Signal._make(_Transforming.recover(_source) { _sourceOf(recover($0)) })
  }
}
