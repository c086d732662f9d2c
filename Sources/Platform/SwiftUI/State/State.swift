@propertyWrapper
struct State<Value>: _SelfSupplied {
  private var initialValue: Any?
  private var storage: _Tracked?
  /// Makes a closure that has captured the view differ from the last one.
  private var revision = 0

  init(wrappedValue: Value) { initialValue = wrappedValue }
  init(initialValue: Value) { self.initialValue = initialValue }

  /// Until the view is shown it has no storage, and a write is lost.
  var wrappedValue: Value {
    get {
      guard let storage else { return initialValue }
      return storage.read()
    }
    nonmutating set { storage?.write(newValue) }
  }

  var projectedValue: Binding<Value> {
    Binding(_location: storage ?? _Constant(value: initialValue))
  }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    if let known = node.state[name] as? State<Value> {
      return _with(known, "revision", known.storage.revision)
    }
    var connected = self
    connected.storage = _Tracked(initialValue)
    connected.initialValue = nil
    node.state[name] = connected
    return connected
  }
}

@propertyWrapper
struct SceneStorage<Value>: DynamicProperty {
  private var state: State<Value>

  init(wrappedValue: Value, _ key: String) { state = State(wrappedValue: wrappedValue) }
  init(_ key: String) { state = State(wrappedValue: nil) }

  var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  var projectedValue: Binding<Value> { state.projectedValue }
}

/// It starts as false or as nil, as its declared type allows.
@propertyWrapper
struct FocusState<Value>: _SelfSupplied {
  typealias Binding = SwiftUI.Binding

  private var storage: _Tracked?

  init() {}

  var wrappedValue: Value {
    get { storage?.read() }
    nonmutating set { storage?.write(newValue) }
  }

  var projectedValue: Binding<Value> { Binding(_location: storage ?? _Constant(value: nil)) }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    if let known = node.state[name] { return known }
    var connected = self
    connected.storage = _Tracked(_isOptionalProperty(holder, name) ? nil : false)
    node.state[name] = connected
    return connected
  }
}

typealias AccessibilityFocusState = FocusState
typealias GestureState = State

@propertyWrapper
struct ScaledMetric<Value> {
  var wrappedValue: Value

  init(wrappedValue: Value, relativeTo: Any? = nil) { self.wrappedValue = wrappedValue }
}

@propertyWrapper
struct Namespace {
  struct ID: Hashable {}

  init() {}

  var wrappedValue: ID { ID() }
}
