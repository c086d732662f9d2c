import Streams

protocol Coordinator: Router {}

class BaseCoordinator<RouteType: Route, TransitionType>: Coordinator {
  let rootViewController: UIViewController
  private var _children: [_Child] = []
  private weak var _parent: BaseCoordinator?

  var children: [Presentable] { _children.map { $0.child } }
  var viewController: UIViewController! { rootViewController }

  init(rootViewController: UIViewController, initialRoute: RouteType?) {
    self.rootViewController = rootViewController
    if let initialRoute { _start(with: prepareTransition(for: initialRoute)) }
  }

  init(rootViewController: UIViewController, initialTransition: Transition?) {
    self.rootViewController = rootViewController
    if let initialTransition { _start(with: initialTransition) }
  }

  func prepareTransition(for route: RouteType) -> Transition { .none() }
  func presented(from presentable: Presentable?) {}

  func contextTrigger(
    _ route: RouteType, with options: TransitionOptions, completion: ((Transition) -> Void)?
  ) {
    let transition = prepareTransition(for: route)
    performTransition(transition, with: options) { completion?(transition) }
  }

  func performTransition(
    _ transition: Transition, with options: TransitionOptions,
    completion: PresentationHandler? = nil
  ) {
    for presentable in _knownElements(transition.presentables) { addChild(presentable) }
    transition.perform(on: rootViewController, with: options) {
      completion?()
      self.removeChildrenIfNeeded()
    }
  }

  func chain(routes: [RouteType]) -> Transition {
    Transition.multiple(routes.map { prepareTransition(for: $0) })
  }

  func deepLink(_ route: RouteType, _ remainingRoutes: Route...) -> Transition {
    Transition(presentables: [], animationInUse: nil) { [weak self] _, options, completion in
      _follow([route] + remainingRoutes, through: [self], options, completion)
    }
  }

  func addChild(_ presentable: Presentable) {
    _children.append(_Child(presentable))
    guard let child = presentable._target as? BaseCoordinator else { return }
    child._parent = self
    // The library notices a swipe down only at the next transition. That delay is no leak.
    let disappearances = _Sink()
    disappearances._onValue = { [weak self] _ in _Loop.enqueue { self?.removeChildrenIfNeeded() } }
    _Events.lifecycle(child.rootViewController, "viewDidDisappear")(disappearances)
  }

  func removeChild(_ presentable: Presentable) {
    _children.removeAll { $0.child.viewController === presentable.viewController }
    removeChildrenIfNeeded()
  }

  /// A screen is kept only until its transition ends, and a coordinator while its root is in use.
  func removeChildrenIfNeeded() {
    _children.removeAll { $0.child is UIViewController || !_isInUse($0.child.viewController) }
    _parent?.removeChildrenIfNeeded()
  }

  func childTransitionCompleted() { removeChildrenIfNeeded() }

  func _takes(_ route: Route) -> Bool { route is RouteType }

  /// With no key window yet, the library waits for one, and so for the end of launching.
  private func _start(with transition: Transition) {
    let options = TransitionOptions(animated: false)
    guard UIApplication.shared.keyWindow == nil else {
      return performTransition(transition, with: options)
    }
    _Loop.enqueue { [weak self] in self?.performTransition(transition, with: options) }
  }
}

private func _isInUse(_ screen: UIViewController?) -> Bool {
  guard let screen = _known(screen) else { return false }
  return screen.parent != nil || screen.presentingViewController != nil
    || screen.presentedViewController != nil || screen.viewIfLoaded?.window != nil
}

/// Triggers each route on the newest coordinator, of those shown so far, that takes its type.
private func _follow(
  _ routes: [Route], through shown: [Presentable?], _ options: TransitionOptions,
  _ completion: PresentationHandler?
) {
  let routers = shown.compactMap { $0?._target as? BaseCoordinator }
  guard let route = routes.first, let router = routers.last(where: { $0._takes(route) }) else {
    completion?()
    return
  }
  router.contextTrigger(route, with: options) {
    _follow(Array(routes.dropFirst()), through: shown + $0.presentables, options, completion)
  }
}
