class UIStoryboardSegue: NSObject {
  let identifier: String?
  let source: UIViewController
  let destination: UIViewController
  var _transition: (() -> Void)?

  init(
    identifier: String?, source: UIViewController, destination: UIViewController,
    performHandler: (() -> Void)? = nil
  ) {
    self.identifier = identifier
    self.source = source
    self.destination = destination
    _transition = performHandler
  }

  func perform() { _transition?() }
}

/// A storyboard's segue, waiting for its control to be tapped.
final class _SegueTrigger {
  private let element: _Element
  private weak var scene: _Scene?
  private weak var origin: AnyObject?

  init(_ element: _Element, scene: _Scene, origin: AnyObject?) {
    self.element = element
    self.scene = scene
    self.origin = origin
  }

  static func style(of element: _Element) -> UIModalPresentationStyle? {
    UIModalPresentationStyle.allCases.first { _caseName($0) == element["modalPresentationStyle"] }
  }

  func fire(sender: Any?) {
    guard let source = scene?.controller else { return }
    if let identifier = element["identifier"],
      !_mayBe(source.shouldPerformSegue(withIdentifier: identifier, sender: sender))
    {
      return
    }
    perform(sender: sender)
  }

  func perform(sender: Any?) {
    guard let source = scene?.controller else { return }
    let unwindAction: String? = element["unwindAction"]
    let found =
      unwindAction.map { _Unwinding.destination(of: $0, from: source) }
      ?? (unwindAction == nil ? makeDestination(sender: sender) : nil)
    guard let destination = found else { return }
    let type = element.customClass as? UIStoryboardSegue.Type ?? UIStoryboardSegue.self
    let segue = type.init(
      identifier: element["identifier"], source: source, destination: destination)
    segue._transition = { self.show(destination, from: source, sender: sender) }
    if unwindAction == nil { setStyle(of: destination, from: source) }
    source.prepare(for: segue, sender: sender)
    if let unwindAction { _ = _perform(destination, unwindAction, [segue]) }
    segue.perform()
  }

  func makeDestination(sender: Any?) -> UIViewController? {
    guard let scene, let id = element["destination"] else { return nil }
    guard let selector = element["destinationCreationSelector"] else {
      return scene.storyboard._instantiate("id", id, nil)
    }
    return scene.storyboard._instantiate("id", id) { coder in
      _tell(scene.controller, selector, coder, sender, self.element["identifier"])
    }
  }

  private func setStyle(of destination: UIViewController, from source: UIViewController) {
    if let style = _SegueTrigger.style(of: element) { destination.modalPresentationStyle = style }
    guard element["kind"]?.hasPrefix("popover") == true else { return }
    destination.modalPresentationStyle = .popover
    if origin != nil || element["popoverAnchorView"] != nil
      || element["popoverAnchorBarButtonItem"] != nil
    {
      destination.popoverPresentationController?.sourceItem = origin ?? source.view
    }
  }

  private func show(_ destination: UIViewController, from source: UIViewController, sender: Any?) {
    let isAnimated = element["animates"] != "NO"
    switch element["kind"] {
    case "show": source.show(destination, sender: sender)
    case "push": source.navigationController?.pushViewController(destination, animated: isAnimated)
    case "showDetail", "replace": source.showDetailViewController(destination, sender: sender)
    case "unwind": _Unwinding.reveal(destination, animated: isAnimated)
    case "embed":
      source.addChild(destination)
      (origin as? UIView)?.addSubview(destination.view)
      destination.didMove(toParent: source)
    case "custom": break
    default: source.present(destination, animated: isAnimated)
    }
  }
}

enum _Unwinding {
  /// The nearest controller that has the action: among those before it, then around and below it.
  static func destination(of action: String, from source: UIViewController) -> UIViewController? {
    var current = source
    while let outer = current.parent ?? current.presentingViewController {
      if let found = search(outer, for: action, skipping: current) { return found }
      current = outer
    }
    return nil
  }

  static func reveal(_ destination: UIViewController, animated: Bool) {
    if destination.presentedViewController != nil { destination.dismiss(animated: animated) }
    var current = destination
    while let parent = current.parent {
      (parent as? UINavigationController)?.popToViewController(current, animated: animated)
      (parent as? UITabBarController)?.selectedViewController = current
      current = parent
    }
  }

  private static func search(
    _ controller: UIViewController, for action: String, skipping searched: UIViewController?
  ) -> UIViewController? {
    for child in controller.children.reversed() where child !== searched {
      if let found = search(child, for: action, skipping: nil) { return found }
    }
    return _responds(controller, action) ? controller : nil
  }
}
