// finds: leak Detail
import Factory
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }
  @objc func open() { show(Detail(), sender: nil) }
}

final class Events { var listeners: [AnyObject] = [] }
extension Container {
  var events: Factory<Events> { self { Events() }.singleton }
}
final class Detail: UIViewController {
  @Injected(\.events) var events
  override func viewDidLoad() { Container.shared.events().listeners.append(self) }
}
