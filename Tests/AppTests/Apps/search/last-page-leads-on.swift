// finds: nothing
// reaches: Detail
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
  var page = 0

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Next", style: .plain, target: self, action: #selector(turn))
  }

  @objc func turn() {
    page += 1
    if page == 6 { navigationController?.pushViewController(Detail(), animated: true) }
  }
}

final class Detail: UIViewController {}
