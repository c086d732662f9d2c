// finds: nothing
// reaches: Order Scanner Lock
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
  func go(to screen: UIViewController) {
    (window?.rootViewController as? UINavigationController)?.viewControllers = [Home(), screen]
  }
  func application(
    _: UIApplication, continue activity: NSUserActivity,
    restorationHandler: @escaping ([UIUserActivityRestoring]?) -> Void
  ) -> Bool {
    guard let parts = activity.webpageURL?.pathComponents, parts.count == 3, parts[1] == "orders"
    else { return false }
    go(to: Order())
    return true
  }
  func application(
    _: UIApplication, performActionFor item: UIApplicationShortcutItem,
    completionHandler: @escaping (Bool) -> Void
  ) {
    if item.type == "scan" { go(to: Scanner()) }
  }
  func applicationDidEnterBackground(_: UIApplication) { go(to: Lock()) }
}

final class Home: UIViewController {}
final class Order: UIViewController {}
final class Scanner: UIViewController {}
final class Lock: UIViewController {}
