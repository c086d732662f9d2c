// finds: nothing
// reaches: Next
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  let finished = PassthroughSubject<Void, Never>()
  var subscription: AnyCancellable?
  override func viewDidLoad() {
    listen()
    listen()
    _ = finished.sink { print("finished") }
    view.addSubview(
      UIButton(primaryAction: UIAction(title: "Finish") { [finished] _ in finished.send() }))
  }
  func listen() {
    subscription = finished.sink { [weak self] in
      self?.navigationController?.pushViewController(Next(), animated: true)
    }
  }
}
final class Next: UIViewController {}
