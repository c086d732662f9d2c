import Streams

@propertyWrapper
final class Published<Value> {
  struct Publisher: Combine.Publisher {
    typealias Output = Value
    let _subscribers: _Hub
    weak var property: Published<Value>?
    var _source: _Source { _subscribers.attach }
  }

  private var _value: Value
  private var _subscribers: _Hub?
  private var _assignments: [AnyCancellable] = []
  var _willChange: ObservableObjectPublisher?

  init(wrappedValue: Value) { _value = wrappedValue }
  init(initialValue: Value) { _value = initialValue }

  /// Subscribers hear of a value before the property has it.
  var wrappedValue: Value {
    get { _value }
    set {
      _willChange?.send()
      _subscribers?.send(newValue)
      _value = newValue
    }
  }

  var projectedValue: Publisher {
    get {
      let hub = _subscribers ?? _Hub(value: _value)
      _subscribers = hub
      return Publisher(_subscribers: hub, property: self)
    }
    set {}
  }

  /// The property keeps the subscription, which does not keep the property.
  func follow(_ source: @escaping _Source) {
    _assignments.append(
      _observe(_Stream(_source: source)) { [weak self] in self?.wrappedValue = $0 })
  }
}

protocol ObservableObject: AnyObject {}

extension ObservableObject {
  var objectWillChange: ObservableObjectPublisher {
    if let known = objc_getAssociatedObject(self, "objectWillChange") { return known }
    let publisher = ObservableObjectPublisher()
    objc_setAssociatedObject(self, "objectWillChange", publisher, .OBJC_ASSOCIATION_RETAIN)
    for field in _fields(self) where !_isUnknown(field.value) {
      (field.value as? Published<Any>)?._willChange = publisher
    }
    return publisher
  }
}

final class ObservableObjectPublisher: Publisher {
  typealias Output = Void
  let _subscribers = _Hub()
  var _source: _Source { _subscribers.attach }

  func send() { _subscribers.send(()) }
}
