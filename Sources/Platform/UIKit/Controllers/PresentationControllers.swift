/// Reports that it holds its screen are old and doubtful, so here it does not.
class UIPresentationController: NSObject {
  private(set) weak var presentedViewController: UIViewController!
  weak var delegate: UIAdaptivePresentationControllerDelegate?
  private(set) var containerView: UIView?
  var _line = 0

  init(presentedViewController: UIViewController, presenting: UIViewController?) {
    self.presentedViewController = presentedViewController
    _presenter = presenting
  }

  private weak var _presenter: UIViewController?

  var presentingViewController: UIViewController {
    presentedViewController?.presentingViewController ?? _presenter
  }
  var presentedView: UIView? { presentedViewController?.view }
  var presentationStyle: UIModalPresentationStyle { presentedViewController.modalPresentationStyle }
  var traitCollection: UITraitCollection { UITraitCollection.current }
  var frameOfPresentedViewInContainerView: CGRect { _screenBounds }

  func presentationTransitionWillBegin() {}
  func presentationTransitionDidEnd(_ completed: Bool) {}
  func dismissalTransitionWillBegin() {}
  func dismissalTransitionDidEnd(_ completed: Bool) {}

  var _style: _NavStyle {
    if presentedViewController is UIAlertController { return .overFullScreen }
    if presentedViewController._zooms { return .zoom }
    return _navigationStyle(_symbol(presentationStyle))
  }

  func _navigationStyle(_ name: String?) -> _NavStyle {
    switch name {
    case "fullScreen": return .fullScreen
    case "overFullScreen", "custom": return .overFullScreen
    case "currentContext", "overCurrentContext": return .inContext
    default: return .sheet
    }
  }

  func _willPresent() {
    _presenter = presentedViewController.presentingViewController
    if _isAppType(self) { containerView = UIView() }
    presentationTransitionWillBegin()
  }

  /// Asks as a swipe down begins, and tells the delegate of one that is refused.
  func _letsUserDismiss() -> Bool {
    guard !_isLocked(presentedViewController),
      _allows(delegate, "presentationControllerShouldDismiss(_:)", self),
      _allows(delegate, "popoverPresentationControllerShouldDismissPopover(_:)", self)
    else {
      _tell(delegate, "presentationControllerDidAttemptToDismiss(_:)", self)
      return false
    }
    _tell(delegate, "presentationControllerWillDismiss(_:)", self)
    return true
  }

  func _didDismiss() {
    _tell(presentedViewController, "_wasSwipedAway()")
    if _hears(delegate, "presentationControllerDidDismiss(_:)") {
      _tell(delegate, "presentationControllerDidDismiss(_:)", self)
    } else {
      _tell(delegate, "popoverPresentationControllerDidDismissPopover(_:)", self)
    }
  }

  /// A container is locked by what it shows.
  func _isLocked(_ controller: UIViewController) -> Bool {
    if controller._blocksSwipeDown { return true }
    let shown = controller._kind == .screen ? nil : _navSelected(controller._id)
    let inner = shown.map { _Navigation.controllers([$0]) } ?? controller.children
    return inner.contains { _isLocked($0) }
  }
}

class UISheetPresentationController: UIPresentationController {
  func animateChanges(_ changes: () -> Void) { changes() }
}

class UIPopoverPresentationController: UIPresentationController {
  var sourceView: UIView?
  var barButtonItem: UIBarButtonItem?
  var sourceItem: AnyObject?
  private var _isPopover = false

  var adaptiveSheetPresentationController: UISheetPresentationController {
    UISheetPresentationController(presentedViewController: presentedViewController, presenting: nil)
  }

  /// In a narrow window it becomes what its delegate says, or else a sheet.
  override var _style: _NavStyle {
    var style: String? = "popover"
    if _idiom() == "phone" {
      let traits = UITraitCollection.current
      let answer =
        _tell(delegate, "adaptivePresentationStyle(for:traitCollection:)", self, traits)
        ?? _tell(delegate, "adaptivePresentationStyle(for:)", self)
      style = _symbol(answer)
    }
    _isPopover = style == "popover" || style == "none"
    if presentedViewController is UIAlertController { return .overFullScreen }
    return _isPopover ? .popover : _navigationStyle(style)
  }

  override func _willPresent() {
    super._willPresent()
    guard _isPopover else { return }
    _tell(delegate, "prepareForPopoverPresentation(_:)", self)
    let anchors: [Any?] = [sourceView, barButtonItem, sourceItem]
    if _isUnknown(delegate) || anchors.contains(where: { _isUnknown($0) || $0 != nil }) { return }
    let subjects = [presentedViewController._subjectName, presentingViewController._subjectName]
    _report("missing-anchor", subjects: subjects, site: _line)
  }
}
