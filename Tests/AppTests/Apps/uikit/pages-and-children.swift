// finds: nothing
// reaches: Second Inner
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIPageViewController, UIPageViewControllerDataSource {
  override func viewDidLoad() {
    dataSource = self
    setViewControllers([UIViewController()], direction: .forward, animated: false)
  }
  func pageViewController(_ pages: UIPageViewController, viewControllerAfter page: UIViewController)
    -> UIViewController?
  { page is Second ? nil : Second() }
}
final class Second: UIViewController {
  override func viewDidLoad() {
    let inner = Inner()
    addChild(inner)
    view.addSubview(inner.view)
    inner.didMove(toParent: self)
  }
}
final class Inner: UIViewController {}
