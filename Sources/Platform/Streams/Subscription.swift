/// The last link of a subscription, which runs the app's own handler.
final class _Subscription: _Sink {
  private var _handler: Any?

  /// `handler` is the app's closure, or the object that values are bound to.
  init(
    _ source: _Source, handler: Any?, value: ((Any) -> Void)?, end: ((_Failure?) -> Void)? = nil
  ) {
    super.init()
    let origin = _Origin(self, handler: handler)
    self.origin = origin
    _handler = handler
    _onValue = { element in
      origin.runs += 1
      value?(element)
    }
    _onEnd = end
    start(source)
  }

  var handler: Any? { _handler }

  override func finish(_ failure: _Failure? = nil) {
    _handler = nil
    super.finish(failure)
  }

  override func cancel() {
    _handler = nil
    super.cancel()
  }

  override func doubt() {
    _handler = nil
    super.doubt()
  }

  /// Cancels it because its keeper is being freed, and not because the app asked.
  func abandon(by keeper: AnyObject) {
    guard isActive else { return }
    // Code with no source was given the keeper, and would really have kept it.
    if _isSurely(_hasEscaped(keeper)) { return doubt() }
    let outer = _Drop.current
    _Drop.current = _Drop.of(self)
    cancel()
    _Drop.current = outer
  }
}

/// Where and when a subscription was made. It holds nothing, and every link of the chain has it.
final class _Origin {
  /// The newest subscription made at each line.
  static var newest: [Int: Int] = [:]

  weak var subscription: _Subscription?
  let site: Int
  let function = _siteName()
  let turn = _Turn.current()
  /// Whether the same line has subscribed before.
  let isRepeat: Bool
  var runs = 0

  init(_ subscription: _Subscription, handler: Any?) {
    self.subscription = subscription
    site = _isClosure(handler) ? _site(handler) : _site()
    isRepeat = _Origin.newest[site] != nil
    _Origin.newest[site] = _identity(self)
  }

  var isNewest: Bool { _Origin.newest[site] == _identity(self) }

  /// The type whose code subscribed.
  var subject: String { _element(_split(function, "."), 0) }
}

/// Tells apart runs of the main queue, to know what happened at once and what came later.
enum _Turn {
  static var number = 0
  static var isEnding = false

  static func current() -> Int {
    if !isEnding {
      isEnding = true
      _Loop.enqueue {
        _Turn.number += 1
        _Turn.isEnding = false
      }
    }
    return number
  }
}

func _mentionsAny(_ closure: Any, of names: Set<String>) -> Bool {
  for name in _mentions(closure) where names.contains(name) { return true }
  return false
}

/// Whether a handler, or code that it calls, shows or closes a screen.
func _navigates(_ handler: Any?) -> Bool {
  guard _isClosure(handler) else { return false }
  if _mentionsAny(handler, of: _Navigating.calls) { return true }
  // Other things than screens are shown, presented and dismissed, but not with these labels.
  let names = _mentions(handler)
  if names.contains("show") && names.contains("sender") { return true }
  return (names.contains("present") || names.contains("dismiss")) && names.contains("animated")
}

enum _Navigating {
  static let calls: Set<String> = [
    "pushViewController", "popViewController", "popToViewController", "popToRootViewController",
    "setViewControllers", "performSegue", "showDetailViewController", "rootViewController",
  ]
}
