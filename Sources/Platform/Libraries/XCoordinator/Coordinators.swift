class ViewCoordinator<RouteType: Route>: BaseCoordinator<RouteType, ViewTransition> {
  init(rootViewController: UIViewController, initialRoute: RouteType? = nil) {
    super.init(rootViewController: rootViewController, initialRoute: initialRoute)
  }
}

class NavigationCoordinator<RouteType: Route>: BaseCoordinator<RouteType, NavigationTransition> {
  let animationDelegate = NavigationAnimationDelegate()

  var delegate: UINavigationControllerDelegate? {
    get { animationDelegate.delegate }
    set { animationDelegate.delegate = newValue }
  }

  init(rootViewController: UINavigationController = .init(), initialRoute: RouteType? = nil) {
    super.init(rootViewController: rootViewController, initialRoute: initialRoute)
    animationDelegate.watch(rootViewController, for: self)
  }

  init(rootViewController: UINavigationController = .init(), root: Presentable) {
    super.init(rootViewController: rootViewController, initialTransition: Transition.push(root))
    animationDelegate.watch(rootViewController, for: self)
  }
}

/// Lets a coordinator drop its children after the user has gone back.
final class NavigationAnimationDelegate: NSObject, UINavigationControllerDelegate {
  weak var delegate: UINavigationControllerDelegate?
  private weak var coordinator: (any Coordinator)?

  func watch(_ stack: UINavigationController, for coordinator: any Coordinator) {
    self.coordinator = coordinator
    if stack.delegate == nil { stack.delegate = self }
  }

  func navigationController(
    _ stack: UINavigationController, willShow screen: UIViewController, animated: Bool
  ) {
    _tell(delegate, "navigationController(_:willShow:animated:)", stack, screen, animated)
  }

  func navigationController(
    _ stack: UINavigationController, didShow screen: UIViewController, animated: Bool
  ) {
    if let coordinator { coordinator.childTransitionCompleted() }
    _tell(delegate, "navigationController(_:didShow:animated:)", stack, screen, animated)
  }
}

class TabBarCoordinator<RouteType: Route>: BaseCoordinator<RouteType, TabBarTransition> {
  var delegate: UITabBarControllerDelegate? {
    get { rootViewController.delegate }
    set { rootViewController.delegate = newValue }
  }

  init(rootViewController: UITabBarController = .init(), initialRoute: RouteType?) {
    super.init(rootViewController: rootViewController, initialRoute: initialRoute)
  }

  init(rootViewController: UITabBarController = .init(), tabs: [Presentable], select: Any = 0) {
    let selection = select is Int ? Transition.select(index: select) : Transition.select(select)
    super.init(
      rootViewController: rootViewController,
      initialTransition: Transition.multiple(Transition.set(tabs), selection))
  }
}

class SplitCoordinator<RouteType: Route>: BaseCoordinator<RouteType, SplitTransition> {
  init(rootViewController: UISplitViewController = .init(), initialRoute: RouteType?) {
    super.init(rootViewController: rootViewController, initialRoute: initialRoute)
  }

  init(
    rootViewController: UISplitViewController = .init(), master: Presentable, detail: Presentable?
  ) {
    super.init(
      rootViewController: rootViewController,
      initialTransition: Transition.set([master, detail].compactMap { $0 }))
  }
}

class PageCoordinator<RouteType: Route>: BaseCoordinator<RouteType, PageTransition> {
  let dataSource: UIPageViewControllerDataSource

  init(
    rootViewController: UIPageViewController = .init(), pages: [Presentable], loop: Bool = false,
    set: Presentable? = nil, direction: Any = .forward
  ) {
    dataSource = PageCoordinatorDataSource(pages: pages.map { $0.viewController })
    rootViewController.dataSource = dataSource
    let first = Transition.set(set ?? pages[0], direction: direction)
    super.init(
      rootViewController: rootViewController,
      initialTransition: Transition.multiple(Transition._initial(pages: pages), first))
  }
}

final class PageCoordinatorDataSource: NSObject, UIPageViewControllerDataSource {
  let pages: [UIViewController]

  init(pages: [UIViewController]) { self.pages = pages }

  func pageViewController(
    _ pager: UIPageViewController, viewControllerBefore page: UIViewController
  )
    -> UIViewController?
  {
    neighbour(of: page, -1)
  }

  func pageViewController(_ pager: UIPageViewController, viewControllerAfter page: UIViewController)
    -> UIViewController?
  {
    neighbour(of: page, 1)
  }

  private func neighbour(of page: UIViewController, _ offset: Int) -> UIViewController? {
    guard let index = pages.firstIndex(where: { $0 === page }) else { return nil }
    return pages.indices.contains(index + offset) ? pages[index + offset] : nil
  }
}

class BasicCoordinator<RouteType: Route, TransitionType>: BaseCoordinator<RouteType, TransitionType>
{
  private let routeWhenPresented: RouteType?
  private let transitions: ((RouteType) -> Transition)?

  init(
    rootViewController: UIViewController, initialRoute: RouteType? = nil,
    initialLoadingType: Any = .presented, prepareTransition: ((RouteType) -> Transition)?
  ) {
    let waits = _symbol(initialLoadingType) == "presented"
    routeWhenPresented = waits ? initialRoute : nil
    transitions = prepareTransition
    super.init(rootViewController: rootViewController, initialRoute: waits ? nil : initialRoute)
  }

  override func prepareTransition(for route: RouteType) -> Transition { transitions?(route) }

  override func presented(from presentable: Presentable?) {
    if let routeWhenPresented { trigger(routeWhenPresented) }
  }
}

typealias BasicNavigationCoordinator = BasicCoordinator
typealias BasicViewCoordinator = BasicCoordinator
typealias BasicTabBarCoordinator = BasicCoordinator
