// finds: nothing
// reaches: Detail
import Resolver
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

protocol Routing { func next() -> UIViewController }
struct Routes: Routing { func next() -> UIViewController { Detail() } }
extension Resolver: ResolverRegistering {
  static func registerAllServices() { register { Routes() as Routing }.scope(.application) }
}
final class Home: UIViewController {
  @Injected var routes: Routing
  override func viewDidLoad() {
    view.addSubview(
      UIButton(
        primaryAction: UIAction(title: "Go") { [unowned self] _ in show(routes.next(), sender: nil)
        }))
  }
}
final class Detail: UIViewController {}
