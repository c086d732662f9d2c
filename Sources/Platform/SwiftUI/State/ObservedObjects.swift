import Combine

/// Makes bindings to an object's properties.
@dynamicMemberLookup
struct _ObjectBindings<Object> {
  let _object: Object

  subscript<Part>(dynamicMember path: ReferenceWritableKeyPath<Object, Part>) -> Binding<Part> {
    Binding(_location: _Property(object: _object, path: path, last: _object[keyPath: path]))
  }
}

@propertyWrapper
struct ObservedObject<Object>: _ViewProperty {
  var wrappedValue: Object
  private var revision = 0

  init(wrappedValue: Object) { self.wrappedValue = wrappedValue }
  init(initialValue: Object) { wrappedValue = initialValue }

  var projectedValue: _ObjectBindings<Object> { _ObjectBindings(_object: wrappedValue) }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    node.watch(wrappedValue, as: name, isObserved: true)
    node.observe(wrappedValue, as: name)
    return _with(self, "revision", node.revision)
  }
}

@propertyWrapper
struct StateObject<Object>: _SelfSupplied {
  private var make: (() -> Object)?
  private var object: Object?
  private var revision = 0

  init(wrappedValue: @autoclosure @escaping () -> Object) { make = wrappedValue }

  /// Until the view is shown, each read makes another object.
  var wrappedValue: Object {
    guard let make else { return object }
    return make()
  }

  var projectedValue: _ObjectBindings<Object> { _ObjectBindings(_object: wrappedValue) }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    if node.state[name] == nil {
      var connected = self
      connected.object = wrappedValue
      connected.make = nil
      node.state[name] = connected
    }
    let connected = node.state[name] as! StateObject<Object>
    node.observe(connected.object, as: name)
    return _with(connected, "revision", node.revision)
  }
}

@propertyWrapper @dynamicMemberLookup
struct Bindable<Object>: _ViewProperty {
  var wrappedValue: Object

  init(wrappedValue: Object) { self.wrappedValue = wrappedValue }
  init(_ object: Object) { wrappedValue = object }
  init(projectedValue: Bindable<Object>) { wrappedValue = projectedValue.wrappedValue }

  var projectedValue: Bindable<Object> { self }

  subscript<Part>(dynamicMember path: ReferenceWritableKeyPath<Object, Part>) -> Binding<Part> {
    Binding(_location: _Property(object: wrappedValue, path: path, last: nil))
  }

  subscript(key: Any) -> Binding<Any> {
    Binding(_location: _Subscripted(base: _Constant(value: wrappedValue), key: key, last: nil))
  }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    node.watch(wrappedValue, as: name, isObserved: true)
    return self
  }
}

/// A field's value, looking through `@Published`.
func _storedValue(_ field: Any?) -> Any? {
  guard _isObject(field), let published = field as? Published<Any> else { return field }
  return published.wrappedValue
}
