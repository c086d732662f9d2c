// provides: XCoordinator XCoordinatorRx XCoordinatorCombine
import Streams

protocol Route {}

typealias PresentationHandler = () -> Void

struct TransitionOptions {
  static let `default` = TransitionOptions(animated: true)
  let animated: Bool
}

protocol Presentable {
  var viewController: UIViewController! { get }
  /// The coordinator behind a router, or else itself.
  var _target: Presentable { get }
  func presented(from presentable: Presentable?)
}

extension Presentable {
  var _target: Presentable { self }

  func presented(from presentable: Presentable?) {}

  func setRoot(for window: UIWindow) {
    window.rootViewController = viewController
    window.makeKeyAndVisible()
    presented(from: window)
  }
}

protocol Container {}

extension UIViewController: Presentable, Container {
  var viewController: UIViewController! { self }
}

extension UIView: Container {
  var view: UIView! { self }
  var viewController: UIViewController! { (next as? Container)?.viewController }
}

protocol Router: Presentable {
  associatedtype RouteType: Route
  func contextTrigger(
    _ route: RouteType, with options: TransitionOptions, completion: ((Transition) -> Void)?)
}

extension Router {
  var strongRouter: StrongRouter<RouteType> { StrongRouter(self) }
  var unownedRouter: UnownedRouter<RouteType> { UnownedRouter(router: self) }
  var anyRouter: UnownedRouter<RouteType> { unownedRouter }
  var weakRouter: WeakRouter<RouteType> { WeakRouter(router: self) }

  func trigger(
    _ route: RouteType, with options: TransitionOptions = .default,
    completion: PresentationHandler? = nil
  ) {
    contextTrigger(route, with: options) { _ in completion?() }
  }

  var rx: Reactive<Self> { Reactive(self) }
}

/// A router that stands for another.
protocol _ErasedRouter: Router {}

extension _ErasedRouter {
  var viewController: UIViewController! { router?.viewController }
  var _target: Presentable { router?._target ?? self }

  func presented(from presentable: Presentable?) { router?.presented(from: presentable) }

  func contextTrigger(
    _ route: RouteType, with options: TransitionOptions, completion: ((Transition) -> Void)?
  ) {
    router?.contextTrigger(route, with: options, completion: completion)
  }
}

final class StrongRouter<RouteType: Route>: _ErasedRouter {
  let router: any Router

  init(_ router: any Router) { self.router = router }
}

struct UnownedRouter<RouteType: Route>: _ErasedRouter {
  unowned let router: any Router
}

struct WeakRouter<RouteType: Route>: _ErasedRouter {
  weak var router: (any Router)?
}

typealias AnyRouter = UnownedRouter

class RedirectionRouter<ParentRoute: Route, RouteType: Route>: Router {
  let parent: UnownedRouter<ParentRoute>
  let viewController: UIViewController!
  private let map: ((RouteType) -> ParentRoute)?

  init(
    viewController: UIViewController, parent: UnownedRouter<ParentRoute>,
    map: ((RouteType) -> ParentRoute)?
  ) {
    self.viewController = viewController
    self.parent = parent
    self.map = map
  }

  func mapToParentRoute(_ route: RouteType) -> ParentRoute { map?(route) }

  func contextTrigger(
    _ route: RouteType, with options: TransitionOptions, completion: ((Transition) -> Void)?
  ) {
    parent.contextTrigger(mapToParentRoute(route), with: options, completion: completion)
  }
}

/// Only an app that has RxSwift can reach this.
extension Reactive where Base: Router {
  func trigger(_ route: Base.RouteType, with options: TransitionOptions = .default) -> Observable<
    Void
  > {
    Observable(_source: { [base] out in
      base.trigger(route, with: options) { _Sources.just(())(out) }
    })
  }
}
