/// One of the system's own screens, which the user can finish or cancel.
protocol _SystemScreen: UIViewController {
  /// The title of the button that finishes it, if it has one besides Cancel.
  var _finishTitle: String? { get }
  func _end(isFinished: Bool)
}

extension _SystemScreen {
  func _endings() -> [_Offer] {
    let list = _OfferList(screen: self)
    if let title = _finishTitle {
      list.add("tap " + _quoted(title)) { self._end(isFinished: true) }
    }
    list.add("tap " + _quoted("Cancel")) { self._end(isFinished: false) }
    return list.offers
  }

  /// For those that close by themselves, and then tell their delegate.
  func _close(then completion: @escaping () -> Void) {
    if presentingViewController == nil { return completion() }
    _Modals.dismiss(from: self, true, completion)
  }

  /// For those that leave closing to their delegate. One with no source is trusted to do that.
  func _leaveClosing(to delegate: Any?, _ selector: String, _ arguments: [Any?]) {
    if _hears(delegate, selector) {
      _ = _perform(delegate!, selector, arguments)
    } else if _isUnknown(delegate) {
      _close {}
    }
  }
}
