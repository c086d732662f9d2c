// What ReactiveSwift and ReactiveKit share. Both call a stream a signal and a variable a property.
import Streams

protocol SignalProtocol: _AnyStream {
  associatedtype Value
}

struct Signal<Value, Failure>: SignalProtocol {
  let _source: _Source

  init(_source: @escaping _Source) { self._source = _source }
}

extension SignalProtocol {
  var signal: Signal<Value, Error> { Signal(_source: _source) }

  func map(_ transform: @escaping (Value) -> Any) -> Signal<Any, Error> {
    Signal(_source: _Transforming.map(_source, transform))
  }

  func compactMap(_ transform: @escaping (Value) -> Any?) -> Signal<Any, Error> {
    Signal(_source: _Transforming.compactMap(_source, transform))
  }

  func filter(_ isIncluded: @escaping (Value) -> Bool) -> Signal<Value, Error> {
    Signal(_source: _Filtering.filter(_source, isIncluded))
  }

  func scan(_ initial: Any, _ combine: @escaping (Any, Value) -> Any) -> Signal<Any, Error> {
    Signal(_source: _Transforming.scan(_source, initial, combine))
  }

  func take(first count: Int) -> Signal<Value, Error> {
    Signal(_source: _Filtering.take(_source, count))
  }
  func skip(first count: Int) -> Signal<Value, Error> {
    Signal(_source: _Filtering.skip(_source, count))
  }

  func take(until trigger: Any) -> Signal<Value, Error> {
    Signal(_source: _Filtering.take(_source, until: _sourceOf(trigger)))
  }

  func merge(with other: Any) -> Signal<Value, Error> { Signal.merge(self, other) }
  func combineLatest(with other: Any) -> Signal<Any, Error> { Signal.combineLatest(self, other) }

  static func merge(_ signals: Any...) -> Signal<Value, Error> {
    Signal(_source: _Combining.merge(_sourcesOf(signals)))
  }

  static func combineLatest(_ signals: Any..., combine transform: ((Any) -> Any)? = nil) -> Signal<
    Any, Error
  > {
    let (sources, combine) = _Combining.parts(signals, transform)
    return Signal(_source: _Combining.combineLatest(sources, combine))
  }

  func _unknownMember(_ name: String, _ labels: [String], _ arguments: [Any?]) -> Any {
    Signal(_source: _Unmodelled.apply(name, arguments, to: _source))
  }

  /// Dropping the result ends nothing.
  func _observe(
    _ value: ((Value) -> Void)?, failed: ((Error) -> Void)? = nil, completed: (() -> Void)? = nil
  ) -> Disposable {
    _Subscription(_source, handler: value, value: value) {
      if let failure = $0 { failed?(failure.error) } else { completed?() }
    }
  }
}

protocol Disposable: AnyObject {}

extension _Sink: Disposable {
  var isDisposed: Bool { !isActive }

  func dispose() { cancel() }
}

/// The sending side of a signal.
class _SignalInput {
  let _target: AnyObject

  /// The target is a sink or a hub.
  init(_ target: AnyObject) { _target = target }

  func _fail(_ error: Error) { _target.finish(_Failure(error)) }
}

/// A value that can be observed. Its observers are let go when it is freed.
class _Property<Value>: SignalProtocol {
  let _subscribers: _Hub
  var _source: _Source { _subscribers.attach }

  init(_ value: Value) { _subscribers = _Hub(value: value) }
  deinit { _subscribers.finish() }

  var value: Value {
    get { _subscribers.values[0] }
    set { _subscribers.send(newValue) }
  }

  /// Follows a source for as long as it lives, without being held by it.
  func _follow(_ source: @escaping _Source) -> Disposable {
    _Binding(self) { $0.value = $1 }._follow(source)
  }
}

/// Somewhere that values can be bound to. It does not hold the target.
struct _Binding<Value> {
  weak var target: AnyObject?
  let setter: (Any, Value) -> Void

  init(_ target: AnyObject, _ setter: @escaping (Any, Value) -> Void) {
    self.target = target
    self.setter = setter
  }

  func _follow(_ source: @escaping _Source) -> Disposable {
    guard let object = target else { return _Sink() }
    let values = _Filtering.take(source, until: _Attachments.end(of: object))
    return _Subscription(values, handler: nil, value: { if let target { setter(target, $0) } })
  }
}
