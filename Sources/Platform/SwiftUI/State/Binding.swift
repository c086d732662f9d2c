/// Where a binding's value lives. Most are plain values, so that an unchanged binding redraws nothing.
protocol _Location {
  func read() -> Any?
  func write(_ new: Any?)
}

extension _Location {
  /// The object that has the value, if one does.
  var holder: AnyObject? { nil }
}

@propertyWrapper @dynamicMemberLookup
struct Binding<Value> {
  let _location: _Location

  init(_location: _Location) { self._location = _location }
  init(projectedValue: Binding<Value>) { _location = projectedValue._location }

  init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    _location = _Accessors(get: get, set: set)
  }

  init?(_ base: Binding<Value?>) {
    guard let value = base.wrappedValue else { return nil }
    _location = _Unwrapped(base: base._location, last: value)
  }

  static func constant(_ value: Value) -> Binding<Value> {
    Binding(_location: _Constant(value: value))
  }

  var wrappedValue: Value {
    get { _location.read() }
    nonmutating set { _location.write(newValue) }
  }

  var projectedValue: Binding<Value> { self }

  subscript<Part>(dynamicMember path: WritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding(_location: _Part(base: _location, path: path))
  }

  subscript(key: Any) -> Binding<Any> {
    Binding(_location: _Subscripted(base: _location, key: key, last: nil))
  }

  func animation(_ animation: Any? = nil) -> Binding<Value> { self }
  func transaction(_ transaction: Any?) -> Binding<Value> { self }
}

struct _Constant: _Location {
  let value: Any?

  func read() -> Any? { value }
  func write(_ new: Any?) {}
}

struct _Accessors: _Location {
  let get: () -> Any?
  let set: (Any?) -> Void

  func read() -> Any? { self.get() }
  func write(_ new: Any?) { self.set(new) }
}

struct _Unwrapped: _Location {
  let base: _Location
  let last: Any

  func read() -> Any? { base.read() ?? last }
  func write(_ new: Any?) { base.write(new) }
}

struct _Part: _Location {
  let base: _Location
  let path: Any

  var holder: AnyObject? {
    let whole = base.read()
    return _isObject(whole) ? whole : base.holder
  }

  func read() -> Any? { base.read()[keyPath: path] }

  func write(_ new: Any?) {
    var whole = base.read()
    whole[keyPath: path] = new
    if !_isObject(whole) { base.write(whole) }
  }
}

struct _Property: _Location {
  let object: AnyObject
  let path: Any
  /// Reads of an `ObservableObject` are not tracked, so this is what tells a child of a change.
  let last: Any?

  var holder: AnyObject? { object }

  func read() -> Any? { object[keyPath: path] }

  func write(_ new: Any?) {
    var target = object
    target[keyPath: path] = new
  }
}

/// A row's binding can outlive the row, and then gives its last value.
struct _Subscripted: _Location {
  let base: _Location
  let key: Any
  let last: Any?

  var holder: AnyObject? { base.holder }

  func read() -> Any? {
    let whole = base.read()
    return isGone(from: whole) ? last : whole[key]
  }

  func write(_ new: Any?) {
    var whole = base.read()
    if isGone(from: whole) { return }
    whole[key] = new
    if !_isObject(whole) { base.write(whole) }
  }

  private func isGone(from whole: Any?) -> Bool {
    !_isUnknown(whole) && !_isUnknown(key) && whole is [Any] && key >= _count(whole)
  }
}

/// The binding, unless it is missing or unknown.
func _knownBinding(_ value: Any?) -> Binding<Any>? {
  _isUnknown(value) ? nil : value as? Binding<Any>
}
