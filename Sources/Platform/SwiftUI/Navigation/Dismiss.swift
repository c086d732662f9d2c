/// It acts on the screen of the view that declared it, wherever it is called from.
struct DismissAction {
  weak var host: _Host?

  func callAsFunction() { host?._dismiss() }
}

struct PresentationMode {
  weak var host: _Host?

  var isPresented: Bool { host?._canDismiss ?? false }

  func dismiss() { host?._dismiss() }
}

/// What put a SwiftUI screen up, and so has a binding to write when it goes.
protocol _HostOwner: AnyObject {
  func dismiss(_ host: _ScreenHost)
  func hostDidClose(_ host: _ScreenHost)
}

/// How `dismiss` closes the nearest screen around a controller that was pushed or presented.
func _dismissal(of start: UIViewController) -> (() -> Void)? {
  var controller = start
  while true {
    if let host = controller as? _ScreenHost, let owner = host._owner {
      return host._isClosing ? nil : { owner.dismiss(host) }
    }
    guard let parent = controller.parent else { break }
    if let stack = parent as? UINavigationController,
      let index = stack.viewControllers.firstIndex(where: { $0 === controller }), index > 0
    {
      return { _ = stack.popToViewController(stack.viewControllers[index - 1], animated: true) }
    }
    controller = parent
  }
  guard let presenter = controller.presentingViewController else { return nil }
  return { presenter.dismiss(animated: true) }
}
