/// What stream libraries keep on an object. Its streams all end when the object is freed.
final class _Attachments {
  var targets: [String: _EventTarget] = [:]
  var values: [String: Any] = [:]
  let freed = _Hub()

  static func of(_ object: AnyObject) -> _Attachments {
    if let known = objc_getAssociatedObject(object, "streams") { return known }
    let attachments = _Attachments()
    objc_setAssociatedObject(object, "streams", attachments, .OBJC_ASSOCIATION_RETAIN)
    return attachments
  }

  /// Sends once, when the object is freed. It does not hold the object.
  static func end(of object: AnyObject) -> _Source {
    _isUnknown(object) ? _Sources.guessed("deallocated") : of(object).freed.attach
  }

  /// The object's value of that name, made on first use.
  func value<Value>(_ name: String, _ make: () -> Value) -> Value {
    if let known = values[name] { return known }
    let made = make()
    values[name] = made
    return made
  }

  deinit {
    freed.send(())
    freed.finish()
    for target in targets.values { target.hub.finish() }
  }
}

/// A router's hold on one child. It remembers the app's line that added it, for a leak to blame.
final class _Child {
  let child: Any

  init(_ child: Any) { self.child = child }
}
