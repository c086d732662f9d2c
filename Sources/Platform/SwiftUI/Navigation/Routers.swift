// A function with no body is a primitive. The search supplies these.

func _recordCoordinator(_ controller: AnyObject, _ coordinator: AnyObject, _ starter: AnyObject?)
func _recordSite(_ controller: AnyObject, _ site: Int)

/// Tells the search on whose behalf a screen is shown, since that code has returned by then.
enum _Routers {
  /// The router is the object that has the path, flag or item.
  static func note(_ screen: UIViewController, shownBy router: AnyObject?, at site: Int) {
    _recordSite(screen, site)
    guard _isObject(router), _isAppType(router) else { return }
    _recordCoordinator(screen, router, nil)
    for field in _fields(router) {
      for child in objects(in: _storedValue(field.value)) where isChild(child, of: router) {
        _recordCoordinator(screen, child, router)
      }
    }
  }

  private static func objects(in value: Any?) -> [Any] {
    if _isUnknown(value) || value == nil { return [] }
    if value is [AnyHashable: Any] { return _elements(value).flatMap { objects(in: $0.value) } }
    if value is [Any] { return _elements(value).filter { _isObject($0) } }
    return _isObject(value) ? [value] : []
  }

  /// One that the tap made, and that has a way to call back.
  private static func isChild(_ object: Any, of router: AnyObject) -> Bool {
    guard _isAppType(object), _identity(object) > _Graph.tapMark, _Graph.tapMark > 0 else {
      return false
    }
    return _fields(object).contains { _isClosure($0.value) || _identical($0.value, router) }
  }
}
