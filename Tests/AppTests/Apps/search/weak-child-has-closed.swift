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
  weak var detailPresenter: Detail?

  override func viewDidLoad() {
    navigationItem.leftBarButtonItem = UIBarButtonItem(
      title: "Reload", style: .plain, target: self, action: #selector(reload))
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func reload() { detailPresenter?.reload() }

  @objc func open() {
    let detail = Detail()
    detailPresenter = detail
    navigationController?.pushViewController(detail, animated: true)
  }
}

final class Detail: UIViewController { func reload() {} }
