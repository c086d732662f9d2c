// finds: nothing
// reaches: Detail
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
  var agreed: Set<Int> = []

  override func viewDidLoad() {
    add("Continue") { [unowned self] in
      guard agreed.count == 5 else { return }
      navigationController?.pushViewController(Detail(), animated: true)
    }
    for term in 1...5 { add("Agree \(term)") { [unowned self] in agreed.insert(term) } }
  }

  func add(_ title: String, _ run: @escaping () -> Void) {
    view.addSubview(UIButton(primaryAction: UIAction(title: title) { _ in run() }))
  }
}

final class Detail: UIViewController {}
