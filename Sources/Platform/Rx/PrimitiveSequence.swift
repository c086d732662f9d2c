import Streams

protocol PrimitiveSequenceType: ObservableConvertibleType {}

enum SingleTrait {}
enum MaybeTrait {}
enum CompletableTrait {}

typealias SingleEvent<Element> = Result<Element, Error>

/// A sequence of at most one element.
class PrimitiveSequence<Trait, Element>: PrimitiveSequenceType {
  let _source: _Source

  init(_source: @escaping _Source) { self._source = _source }

  class func _make(_ source: @escaping _Source) -> Observable<Any> { Single<Any>(_source: source) }

  var primitiveSequence: Self { self }

  var value: Element {
    get async throws { try await _firstValue(of: _source) }
  }

  static func create(subscribe: @escaping (@escaping (Any) -> Void) -> Disposable) -> Self {
    _make { out in
      let disposable = subscribe { event in
        switch event {
        case .success(let element): _Sources.just(element)(out)
        case .failure(let error), .error(let error): out.fail(error)
        default: out.finish()
        }
      }
      out.dispose(onClose: disposable)
    }
  }

  /// RxSwift 5 names a single's failure `error`, and RxSwift 6 `failure`.
  func subscribe(_ observer: @escaping (Any) -> Void) -> Disposable {
    guard _mentionsAny(observer, of: ["success", "failure", "completed", "get"]) else {
      return _subscribe(observer, onCompleted: self is Completable ? observer : nil)
    }
    let isResult = _mentionsAny(observer, of: ["failure", "get"])
    return _subscribeOnce(
      { observer(Result.success($0)) }, handler: observer,
      onError: { observer(isResult ? Result.failure($0) : Event.error($0)) },
      onEmpty: { observer(Event.completed) })
  }

  func subscribe(
    onSuccess: ((Element) -> Void)? = nil, onFailure: ((Error) -> Void)? = nil,
    onError: ((Error) -> Void)? = nil, onCompleted: (() -> Void)? = nil,
    onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    _subscribeOnce(
      onSuccess, handler: onSuccess, onError: onFailure ?? onError, onEmpty: onCompleted,
      onDisposed: onDisposed)
  }

  func subscribe<Object: AnyObject>(
    with object: Object, onSuccess: ((Object, Element) -> Void)? = nil,
    onFailure: ((Object, Error) -> Void)? = nil, onError: ((Object, Error) -> Void)? = nil,
    onDisposed: ((Object) -> Void)? = nil
  ) -> Disposable {
    _subscribe(with: object, onSuccess, onError: onFailure ?? onError, onDisposed: onDisposed)
  }

  func flatMapCompletable(_ selector: @escaping (Element) throws -> Completable) -> Completable {
    Completable(_source: _Flattening.flatMap(_source, .merge, selector))
  }

  func flatMapMaybe(_ selector: @escaping (Element) throws -> Maybe<Any>) -> Maybe<Any> {
    Maybe(_source: _Flattening.flatMap(_source, .merge, selector))
  }

  private func _subscribeOnce(
    _ onSuccess: ((Element) -> Void)?, handler: Any?, onError: ((Error) -> Void)?,
    onEmpty: (() -> Void)?, onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    var isEmpty = true
    return _subscribe(
      {
        isEmpty = false
        onSuccess?($0)
      }, handler: handler, onError: onError, onCompleted: { if isEmpty { onEmpty?() } },
      onDisposed: onDisposed)
  }
}

final class Single<Element>: PrimitiveSequence<SingleTrait, Element> {}
final class Maybe<Element>: PrimitiveSequence<MaybeTrait, Element> {
  override class func _make(_ source: @escaping _Source) -> Observable<Any> {
    Maybe<Any>(_source: source)
  }
}

final class Completable: PrimitiveSequence<CompletableTrait, Never> {
  override class func _make(_ source: @escaping _Source) -> Observable<Any> {
    Completable(_source: source)
  }

  static func zip(_ sources: Any...) -> Completable {
    Completable(_source: _Combining.merge(_sourcesOf(sources)))
  }

  func subscribe(
    onCompleted: @escaping () -> Void, onError: ((Error) -> Void)? = nil,
    onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    _subscribe(nil, onError: onError, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func subscribe<Object: AnyObject>(
    with object: Object, onCompleted: @escaping (Object) -> Void,
    onError: ((Object, Error) -> Void)? = nil, onDisposed: ((Object) -> Void)? = nil
  ) -> Disposable {
    _subscribe(
      with: object, nil, onError: onError, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func andThen<Next: ObservableConvertibleType>(_ second: Next) -> Next {
    let source = _Combining.concat([_source, _sourceOf(second)])
    let hasKind = !_isUnknown(second) && second is any ObservableConvertibleType
    return hasKind ? type(of: second)._make(source) : Single(_source: source)
  }
}
