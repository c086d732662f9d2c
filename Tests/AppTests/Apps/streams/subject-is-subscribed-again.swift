// finds: duplicate-subscription Home
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  let chosen = PassthroughSubject<Void, Never>()
  var subscriptions = Set<AnyCancellable>()
  override func viewDidLoad() {
    view.addSubview(UIButton(primaryAction: UIAction(title: "Go") { [chosen] _ in chosen.send() }))
  }
  override func viewWillAppear(_ animated: Bool) {
    chosen.receive(on: RunLoop.main)
      .sink { [weak self] in
        self?.navigationController?.pushViewController(UIViewController(), animated: false)
      }
      .store(in: &subscriptions)
  }
}
