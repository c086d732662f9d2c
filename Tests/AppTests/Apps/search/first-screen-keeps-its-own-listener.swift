// finds: retain-cycle Model
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func applicationDidFinishLaunching(_ application: UIApplication) {
    window = UIWindow()
    window?.rootViewController = UINavigationController(rootViewController: Home())
    window?.makeKeyAndVisible()
  }
}

final class Listener {
  let run: () -> Void
  init(run: @escaping () -> Void) { self.run = run }
}

enum Weather { static var listeners: [Listener] = [] }

final class Model {
  var listener: Listener?
  var updates = 0

  init() {
    let listener = Listener { self.updates += 1 }
    Weather.listeners.append(listener)
    self.listener = listener
  }

  deinit { Weather.listeners.removeAll { $0 === listener } }
}

final class Home: UIViewController {
  let model = Model()

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Begin", style: .plain, target: self, action: #selector(begin))
  }

  @objc func begin() { navigationController?.setViewControllers([Detail()], animated: true) }
}

final class Detail: UIViewController {}
