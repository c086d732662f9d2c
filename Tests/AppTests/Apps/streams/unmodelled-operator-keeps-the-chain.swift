// finds: leak Gauge
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }
  @objc func open() { show(Gauge(), sender: nil) }
}

final class Gauge: UIViewController {
  let level = PassthroughSubject<Int, Never>()
  var subscription: AnyCancellable?
  override func viewDidLoad() {
    subscription = level.measureInterval(using: RunLoop.main).map { $0 }.sink { _ in
      self.title = "Moved"
    }
  }
}
