// finds: retain-cycle Detail
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func applicationDidFinishLaunching(_ application: UIApplication) {
    window = UIWindow()
    window?.rootViewController = UINavigationController(rootViewController: Home())
    window?.makeKeyAndVisible()
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func open() {
    title = "Soon"
  }
}

final class Detail: UIViewController {
  var refresh: (() -> Void)?

  override func viewDidLoad() { refresh = reload }

  func reload() {}
}
