// finds: nothing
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
  var likes = 0

  override func viewDidLoad() { like() }

  @objc func like() {
    likes += 1
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Like (\(likes))", style: .plain, target: self, action: #selector(like))
  }
}
