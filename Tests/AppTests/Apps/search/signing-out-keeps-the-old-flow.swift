// finds: leaked-coordinator Inside
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  var flows: [Inside] = []

  func applicationDidFinishLaunching(_ application: UIApplication) {
    signIn()
    window?.makeKeyAndVisible()
  }

  func signIn() {
    flows.append(Inside())
    flows.last?.start(in: window) { [unowned self] in
      window?.rootViewController = Page("Sign in", run: signIn)
    }
  }
}

final class Inside {
  func start(in window: UIWindow?, signOut: @escaping () -> Void) {
    window?.rootViewController = Page("Sign out", run: signOut)
  }
}

final class Page: UIViewController {
  convenience init(_ title: String, run: @escaping () -> Void) {
    self.init()
    view.addSubview(UIButton(primaryAction: UIAction(title: title) { _ in run() }))
  }
}
