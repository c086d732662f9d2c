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
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func open() {
    let settings = UserDefaults.standard
    guard settings.bool(forKey: "a"), settings.bool(forKey: "b"), settings.bool(forKey: "c")
    else { return }
    navigationController?.pushViewController(Detail(), animated: true)
  }
}

final class Detail: UIViewController {}
