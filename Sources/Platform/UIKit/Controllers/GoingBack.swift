/// The edge swipe. Its own delegate refuses it when there is no Back button, so apps replace that.
final class _BackSwipe: UIScreenEdgePanGestureRecognizer {
  private static let standardDelegate = NSObject()

  init() {
    super.init(target: nil, action: nil)
    delegate = _BackSwipe.standardDelegate
  }

  var isStandard: Bool { _identical(delegate, _BackSwipe.standardDelegate) }

  override func _addOffers(to list: _OfferList) {}
}

/// The ways back from the last screen of a stack, or from a collapsed split's column.
struct _GoingBack {
  let target: UIViewController

  private var stack: UINavigationController? { target as? UINavigationController }
  private var top: UIViewController { stack?.children.last ?? target }
  private var canPop: Bool { (stack?.children.count ?? 0) > 1 }

  func offers() -> [_Offer] {
    // A stack that a collapsed split has nested shows the item of its own screen.
    let item = ((top as? UINavigationController)?.children.last ?? top).navigationItem
    let keepsButton = !item._replacesBackButton
    let hasButton = keepsButton && stack?._showsBar != false
    let swipe = stack?.interactivePopGestureRecognizer as? _BackSwipe
    let animates = _hears(
      stack?.delegate, "navigationController(_:animationControllerFor:from:to:)")
    let isStandard = keepsButton && !_isSurely(stack?.isNavigationBarHidden) && !animates
    let hasSwipe =
      _mayBe(swipe?.isEnabled) && (isStandard || swipe?.isStandard == false || top._zooms)
    let buttonDiffers =
      _known(item.backAction) != nil || _hears(stack, "navigationBar(_:shouldPop:)")
    var offers: [_Offer] = []
    if hasButton { offers.append(offer(.back, "back") { tapBack(item) }) }
    if hasSwipe && (!hasButton || buttonDiffers || swipe?._targets.isEmpty == false) {
      var whole = offer(.back, "swipe back") { swipeBack(swipe, isCancelled: false) }
      if !hasButton { whole.aliases = ["back"] }
      offers.append(whole)
    } else if hasSwipe {
      offers[0].aliases = ["swipe back"]
    }
    if hasSwipe {
      offers.append(
        offer(.cancelledSwipe, "swipe back cancel") { swipeBack(swipe, isCancelled: true) })
    }
    if hasButton, let stack, stack.children.count > 2 {
      for screen in stack.children.dropLast(2) {
        offers.append(
          offer(.back, "back to " + screen._subjectName) {
            stack.popToViewController(screen, animated: true)
          })
      }
    }
    return offers
  }

  private func offer(_ kind: _OfferKind, _ text: String, _ run: @escaping () -> Void) -> _Offer {
    _Offer(kind: kind, text: text, screen: top, run: run)
  }

  private func tapBack(_ item: UINavigationItem) {
    if let action = _known(item.backAction) { return action._perform(sender: nil) }
    let leaving = top
    guard _allows(stack, "navigationBar(_:shouldPop:)", stack?.navigationBar, item) else { return }
    if top === leaving { goBack() }
  }

  private func swipeBack(_ swipe: _BackSwipe?, isCancelled: Bool) {
    guard _allows(swipe?.delegate, "gestureRecognizerShouldBegin(_:)", swipe) else { return }
    _Transition.beginSwipe(from: top, to: stack?.children.dropLast().last, isCancelled: isCancelled)
    send(.began, swipe)
    if isCancelled {
      _navCancelBackSwipe(target._id)
      _Navigation.commit()
    } else {
      goBack()
    }
    send(.ended, swipe)
  }

  private func send(_ state: UIGestureRecognizer.State, _ swipe: _BackSwipe?) {
    swipe?.state = state
    for target in swipe?._targets ?? [] { target.send(from: swipe, chain: nil) }
  }

  /// UIKit goes through the method, which apps override to hear of it.
  private func goBack() {
    if canPop {
      stack?.popViewController(animated: true)
    } else {
      _navGoBack(target._id)
      _Navigation.commit()
    }
  }
}
