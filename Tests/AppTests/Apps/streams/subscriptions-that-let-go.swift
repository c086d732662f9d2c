// finds: nothing
// reaches: Balance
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
  @Published var text = ""
  var subscriptions: [AnyCancellable] = []
  init() {
    $pence.map { "\($0)p" }.assign(to: &$text)
    URLSession.shared.dataTaskPublisher(for: URL(string: "https://example.com")!)
      .map(\.data.count).replaceError(with: 0).receive(on: DispatchQueue.main)
      .sink { self.pence = $0 }.store(in: &subscriptions)
    $pence.timeout(.seconds(5), scheduler: RunLoop.main).sink { _ in _ = self }.store(
      in: &subscriptions)
    $pence.tryFirst { $0 > 9 }.replaceError(with: 0).sink { _ in _ = self }.store(
      in: &subscriptions)
    NotificationCenter.default.publisher(for: .init("paid"))
      .sink { [weak self] _ in self?.pence += 1 }.store(in: &subscriptions)
  }
}
final class Balance: UIViewController { let ledger = Ledger() }
