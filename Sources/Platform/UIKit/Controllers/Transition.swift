protocol UIViewControllerTransitionCoordinator: AnyObject {}
protocol UIViewControllerTransitionCoordinatorContext: AnyObject {}

/// The transition coordinator of an animated change, and its context. It lasts for one round.
final class _Transition: UIViewControllerTransitionCoordinator,
  UIViewControllerTransitionCoordinatorContext
{
  static var current: _Transition?

  weak var from: UIViewController?
  weak var to: UIViewController?
  var initiallyInteractive = false
  var isCancelled = false
  var isAnimated: Bool { true }
  var isInteractive: Bool { initiallyInteractive }
  var transitionDuration: TimeInterval { 0.35 }

  @discardableResult
  static func begin(_ animated: Bool, from: UIViewController?, to: UIViewController?)
    -> _Transition?
  {
    _Navigation.isAnimated = _mayBe(animated)
    guard _Navigation.isAnimated else { return nil }
    let transition = _Transition()
    transition.from = from
    transition.to = to
    current = transition
    _Navigation.afterTransition { if current === transition { current = nil } }
    return transition
  }

  static func beginSwipe(from: UIViewController?, to: UIViewController?, isCancelled: Bool) {
    let transition = begin(true, from: from, to: to)
    transition?.initiallyInteractive = true
    transition?.isCancelled = isCancelled
  }

  func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
    _symbol(key) == "from" ? from : to
  }

  func view(forKey key: UITransitionContextViewKey) -> UIView? { viewController(forKey: key)?.view }

  @discardableResult
  func animate(
    alongsideTransition animation: ((_Transition) -> Void)?,
    completion: ((_Transition) -> Void)? = nil
  ) -> Bool {
    animation?(self)
    if let completion { _Loop.enqueue { completion(self) } }
    return true
  }

  @discardableResult
  func animateAlongsideTransition(
    in view: UIView?, animation: ((_Transition) -> Void)?,
    completion: ((_Transition) -> Void)? = nil
  ) -> Bool { animate(alongsideTransition: animation, completion: completion) }

  func notifyWhenInteractionChanges(_ handler: @escaping (_Transition) -> Void) {
    if initiallyInteractive { _Loop.enqueue { handler(self) } }
  }

  func notifyWhenInteractionEnds(_ handler: @escaping (_Transition) -> Void) {
    notifyWhenInteractionChanges(handler)
  }
}

extension UIViewController {
  final class Transition {
    let sourceViewProvider: ((Any) -> UIView?)?

    init(_ provider: ((Any) -> UIView?)?) { sourceViewProvider = provider }

    static func zoom(options: Any? = nil, sourceViewProvider: @escaping (Any) -> UIView?)
      -> Transition
    { Transition(sourceViewProvider) }

    static var coverVertical: Transition { Transition(nil) }
    static var crossDissolve: Transition { Transition(nil) }
    static var flipHorizontal: Transition { Transition(nil) }
  }

  var _zooms: Bool { _known(preferredTransition)?.sourceViewProvider != nil }
}
