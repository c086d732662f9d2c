// finds: lost-delegate Router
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
    let router = Router()
    let detail = Detail()
    detail.router = router
    navigationController?.pushViewController(detail, animated: true)
  }
}

final class Router { func showHelp() {} }

final class Detail: UIViewController {
  weak var router: Router?

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Help", style: .plain, target: self, action: #selector(help))
  }

  @objc func help() { router?.showHelp() }
}
