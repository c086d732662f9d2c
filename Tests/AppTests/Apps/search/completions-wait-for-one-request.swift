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

enum Prices {
  static var completions: [() -> Void] = []
  static var isLoaded = false

  static func load() {
    DispatchQueue.main.asyncAfter(deadline: .now() + 20) {
      isLoaded = true
      for completion in completions { completion() }
      completions = []
    }
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    Prices.load()
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func open() { navigationController?.pushViewController(Detail(), animated: true) }
}

final class Detail: UIViewController {
  override func viewDidLoad() {
    if !Prices.isLoaded { Prices.completions.append { self.title = "Ready" } }
  }
}
