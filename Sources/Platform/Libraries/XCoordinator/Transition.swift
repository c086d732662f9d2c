import Streams

protocol TransitionProtocol {}

typealias NavigationTransition = Transition<UINavigationController>
typealias ViewTransition = Transition<UIViewController>
typealias TabBarTransition = Transition<UITabBarController>
typealias SplitTransition = Transition<UISplitViewController>
typealias PageTransition = Transition<UIPageViewController>

struct Transition<RootViewController: UIViewController>: TransitionProtocol {
  typealias PerformClosure = (RootViewController, TransitionOptions, PresentationHandler?) -> Void

  let presentables: [Presentable]
  private let _perform: PerformClosure

  init(presentables: [Presentable], animationInUse: Any?, perform: @escaping PerformClosure) {
    self.presentables = presentables
    _perform = perform
  }

  /// A change to the root that is over once UIKit has had its turn.
  private init(
    showing presentables: [Presentable], _ change: @escaping (RootViewController, Bool) -> Void
  ) {
    self.init(presentables: presentables, animationInUse: nil) { root, options, completion in
      change(root, options.animated)
      _Loop.enqueue {
        for presentable in presentables { presentable.presented(from: root) }
        completion?()
      }
    }
  }

  func perform(
    on root: RootViewController, with options: TransitionOptions, completion: PresentationHandler?
  ) {
    _perform(root, options, completion)
  }

  static func none() -> Transition {
    Transition(presentables: [], animationInUse: nil) { _, _, completion in completion?() }
  }

  static func multiple(_ transitions: Transition...) -> Transition {
    let all: [Transition] = _isOneArray(transitions) ? transitions[0] : transitions
    guard let first = all.first else { return none() }
    let rest = multiple(Array(all.dropFirst()))
    let presentables = first.presentables + rest.presentables
    return Transition(presentables: presentables, animationInUse: nil) { root, options, done in
      first.perform(on: root, with: options) {
        rest.perform(on: root, with: options, completion: done)
      }
    }
  }

  static func trigger(_ route: Route, on router: any Router) -> Transition {
    Transition(presentables: [], animationInUse: nil) { _, options, completion in
      router.trigger(route, with: options, completion: completion)
    }
  }

  static func route(_ route: Route, on coordinator: any Coordinator) -> Transition {
    trigger(route, on: coordinator)
  }

  static func perform(_ transition: Transition, on root: UIViewController) -> Transition {
    Transition(presentables: transition.presentables, animationInUse: nil) { _, options, done in
      transition.perform(on: root, with: options, completion: done)
    }
  }

  // MARK: Any root

  static func show(_ presentable: Presentable) -> Transition {
    Transition(showing: [presentable]) { root, _ in
      root.show(presentable.viewController, sender: nil)
    }
  }

  static func showDetail(_ presentable: Presentable) -> Transition {
    Transition(showing: [presentable]) { root, _ in
      root.showDetailViewController(presentable.viewController, sender: nil)
    }
  }

  static func present(_ presentable: Presentable, animation: Any? = nil) -> Transition {
    Transition(showing: [presentable]) {
      _topLayer(over: $0).present(presentable.viewController, animated: $1)
    }
  }

  static func presentOnRoot(_ presentable: Presentable, animation: Any? = nil) -> Transition {
    Transition(showing: [presentable]) { $0.present(presentable.viewController, animated: $1) }
  }

  static func dismiss(animation: Any? = nil) -> Transition {
    Transition(showing: []) { _topLayer(over: $0).dismiss(animated: $1) }
  }

  static func dismissToRoot(animation: Any? = nil) -> Transition {
    Transition(showing: []) { $0.dismiss(animated: $1) }
  }

  static func embed(_ presentable: Presentable, in container: Container) -> Transition {
    Transition(showing: [presentable]) { _, _ in
      let child: UIViewController = presentable.viewController
      container.viewController.addChild(child)
      container.view.addSubview(child.view)
      child.didMove(toParent: container.viewController)
    }
  }

  // MARK: Containers

  static func push(_ presentable: Presentable, animation: Any? = nil) -> Transition {
    Transition(showing: [presentable]) {
      $0.pushViewController(presentable.viewController, animated: $1)
    }
  }

  static func pop(animation: Any? = nil) -> Transition {
    Transition(showing: []) { _ = $0.popViewController(animated: $1) }
  }

  static func pop(to presentable: Presentable, animation: Any? = nil) -> Transition {
    Transition(showing: []) { _ = $0.popToViewController(presentable.viewController, animated: $1) }
  }

  static func popToRoot(animation: Any? = nil) -> Transition {
    Transition(showing: []) { _ = $0.popToRootViewController(animated: $1) }
  }

  static func set(_ presentables: [Presentable], animation: Any? = nil) -> Transition {
    Transition(showing: presentables) { root, animated in
      let screens = presentables.map { $0.viewController }
      if root is UISplitViewController {
        root.viewControllers = screens
      } else {
        root.setViewControllers(screens, animated: animated)
      }
    }
  }

  static func set(_ page: Presentable, _ second: Presentable? = nil, direction: Any) -> Transition {
    Transition(showing: [page]) {
      $0.setViewControllers([page.viewController], direction: direction, animated: $1)
    }
  }

  static func _initial(pages: [Presentable]) -> Transition {
    Transition(showing: pages) { _, _ in }
  }

  static func select(_ presentable: Presentable, animation: Any? = nil) -> Transition {
    Transition(showing: [presentable]) { root, _ in
      root.selectedViewController = presentable.viewController
    }
  }

  static func select(index: Int, animation: Any? = nil) -> Transition {
    Transition(showing: []) { root, _ in root.selectedIndex = index }
  }
}

private func _topLayer(over screen: UIViewController) -> UIViewController {
  guard let presented = screen.presentedViewController else { return screen }
  return _topLayer(over: presented)
}
