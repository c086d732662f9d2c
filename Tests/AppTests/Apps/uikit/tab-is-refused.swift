// finds: nothing
// reaches: Home Compose
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    UIApplication.shared.windows.first?.rootViewController = Tabs()
  }
}

final class Tabs: UITabBarController, UITabBarControllerDelegate {
  override func viewDidLoad() {
    delegate = self
    viewControllers = [Home(), UIViewController()]
  }
  func tabBarController(_ tabs: UITabBarController, shouldSelect tab: UIViewController) -> Bool {
    if tab is Home { return true }
    present(Compose(), animated: true)
    return false
  }
}
final class Home: UIViewController {}
final class Compose: UIViewController {}
