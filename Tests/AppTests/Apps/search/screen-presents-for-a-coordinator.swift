// finds: leaked-coordinator Tour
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
  var tours: [Tour] = []

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  override func viewWillAppear(_ animated: Bool) {
    if VendorTheme.isDark { title = "Night" }
  }

  @objc func open() {
    tours.append(Tour())
    tours.last?.start(over: self)
  }
}

final class Tour {
  func start(over host: UIViewController) { host.present(Detail(), animated: true) }
}

final class Detail: UIViewController {}
