import Combine
import Streams

/// A subject that ends only when it is freed.
class _CombineRelay<Output>: Subject {
  let _subscribers: _Hub
  var _source: _Source { _subscribers.attach }

  init(_subscribers: _Hub) { self._subscribers = _subscribers }
  deinit { _subscribers.finish() }

  func accept(_ value: Output = ()) { _subscribers.send(value) }
  func send(_ value: Output) { _subscribers.send(value) }
  func send(completion: Any) {}
}

final class PassthroughRelay<Output>: _CombineRelay<Output> {
  init() { super.init(_subscribers: _Hub()) }
}

final class CurrentValueRelay<Output>: _CombineRelay<Output> {
  init(_ value: Output) { super.init(_subscribers: _Hub(value: value)) }

  var value: Output { _subscribers.values[0] }
}

extension Publisher {
  func withLatestFrom(_ other: Any, resultSelector: ((Output, Any) -> Any)? = nil) -> AnyPublisher<
    Any, Failure
  > {
    AnyPublisher(
      _source: _Combining.withLatest(_source, from: _sourceOf(other), resultSelector ?? { $1 }))
  }

  func flatMapLatest(_ transform: @escaping (Output) -> AnyPublisher<Any, Failure>)
    -> AnyPublisher<Any, Failure>
  {
    AnyPublisher(_source: _Flattening.flatMap(_source, .latest, transform))
  }

  func share(replay count: Int) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Share(_source, replaying: count, forever: true).attach)
  }

  func ignoreFailure(completeImmediately: Bool = true) -> AnyPublisher<Output, Never> {
    self.catch { _ in Empty(completeImmediately: completeImmediately) }
  }

  func mapToValue(_ value: Any) -> AnyPublisher<Any, Failure> { map { _ in value } }
  func mapToVoid() -> AnyPublisher<Void, Failure> { mapToValue(()) }

  func mapMany(_ transform: @escaping (Any) -> Any) -> AnyPublisher<[Any], Failure> {
    map { $0.map(transform) }
  }

  func assign<Root: AnyObject>(to keyPath: KeyPath<Root, Output>, on object: Root, ownership: Any)
    -> AnyCancellable
  {
    if _symbol(ownership) == "strong" { return assign(to: keyPath, on: object) }
    return _observe(self) { [weak object] in object?[keyPath: keyPath] = $0 }
  }
}
