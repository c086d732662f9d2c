final class SideMenuManager {
  static let `default` = SideMenuManager()

  var leftMenuNavigationController: SideMenuNavigationController?
  var rightMenuNavigationController: SideMenuNavigationController?
}

/// A menu over the screen, which a tap beside it closes.
class SideMenuNavigationController: UINavigationController {
  var pushStyle: Any = .default

  override var modalPresentationStyle: UIModalPresentationStyle {
    get { .overFullScreen }
    set {}
  }

  /// What the menu pushes goes on the stack behind it.
  override func pushViewController(_ screen: UIViewController, animated: Bool) {
    guard _symbol(pushStyle) != "subMenu", let stack = _stackBehind else {
      return super.pushViewController(screen, animated: animated)
    }
    dismiss(animated: animated)
    stack.pushViewController(screen, animated: animated)
  }

  override func _contentOffers() -> [_Offer] {
    let close = _Offer(kind: .swipeDown, text: "tap outside", screen: self) {
      self.dismiss(animated: true)
    }
    return super._contentOffers() + (presentingViewController == nil ? [] : [close])
  }

  private var _stackBehind: UINavigationController? {
    let tab = (presentingViewController as? UITabBarController)?.selectedViewController
    return (tab ?? presentingViewController) as? UINavigationController
  }
}

typealias UISideMenuNavigationController = SideMenuNavigationController
