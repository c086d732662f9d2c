// finds: nothing
// reaches: Page
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  var wizards: [Wizard] = []
  @IBAction func open() {
    let wizard = Wizard()
    wizards.append(wizard)
    wizard.start(on: navigationController!) { [weak self] in self?.wizards.removeLast() }
  }
}
final class Wizard {
  func start(on stack: UINavigationController, end: @escaping () -> Void) {
    let page = Page()
    page.end = end
    stack.pushViewController(page, animated: true)
  }
}
final class Page: UIViewController {
  var end: () -> Void = {}
  override func didMove(toParent parent: UIViewController?) { if parent == nil { end() } }
}
