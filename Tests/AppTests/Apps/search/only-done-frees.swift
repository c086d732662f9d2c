// finds: leaked-coordinator Wizard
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
  var wizard: Wizard?

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func open() {
    wizard = Wizard { [weak self] in self?.wizard = nil }
    wizard?.start(over: self)
  }
}

final class Wizard {
  let finish: () -> Void
  init(finish: @escaping () -> Void) { self.finish = finish }

  func start(over host: UIViewController) {
    let page = Detail()
    page.onDone = finish
    host.present(UINavigationController(rootViewController: page), animated: true)
  }
}

final class Detail: UIViewController {
  var onDone: () -> Void = {}

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Done", style: .plain, target: self, action: #selector(done))
  }

  @objc func done() { dismiss(animated: true, completion: onDone) }
}
