// UIKit asks before it calls, since nearly every delegate method is optional.

func _hears(_ target: Any?, _ selector: String) -> Bool {
  !_isUnknown(target) && target != nil && _responds(target, selector)
}

/// Calls the method if the target has it, and gives nil if not.
@discardableResult
func _tell(_ target: Any?, _ selector: String, _ arguments: Any?...) -> Any? {
  _hears(target, selector) ? _perform(target!, selector, arguments) : nil
}

/// The answer to a `should…` question, which is yes when nobody answers.
func _allows(_ target: Any?, _ selector: String, _ arguments: Any?...) -> Bool {
  guard _hears(target, selector) else { return true }
  return _mayBe(_perform(target!, selector, arguments))
}

/// A view whose delegate calls also go to the proxies that stream libraries install.
class _DelegatingView: UIView {
  weak var delegate: AnyObject?
  var _proxies: [AnyObject] = []

  func _isHeard(_ selector: String) -> Bool {
    if _hears(delegate, selector) { return true }
    for proxy in _proxies where _responds(proxy, selector) { return true }
    return false
  }

  func _announce(_ selector: String, _ arguments: Any?...) {
    for proxy in _proxies where _responds(proxy, selector) {
      _ = _perform(proxy, selector, arguments)
    }
    if _hears(delegate, selector) { _ = _perform(delegate!, selector, arguments) }
  }
}

final class _Weak<Object: AnyObject> {
  weak var object: Object?

  init(_ object: Object?) { self.object = object }
}
