// finds: nothing
// reaches: Letter
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = Mail()
  }
}

final class Mail: UISplitViewController {
  override func viewDidLoad() {
    viewControllers = [UINavigationController(rootViewController: Home())]
  }
}
final class Home: UIViewController {
  @IBAction func open() {
    showDetailViewController(UINavigationController(rootViewController: Letter()), sender: nil)
  }
}
final class Letter: UIViewController {}
