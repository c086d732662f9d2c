// finds: leak Ledger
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
  @objc func open() { show(Balance(), sender: nil) }
}

final class Ledger {
  @Published var pence = 0
  var text = ""
  var subscriptions = Set<AnyCancellable>()
  init() { $pence.map { "\($0)p" }.assign(to: \.text, on: self).store(in: &subscriptions) }
}
final class Balance: UIViewController { let ledger = Ledger() }
