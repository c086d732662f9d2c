// finds: nothing
// reaches: Beacon
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  @IBAction func open() { show(Beacon(), sender: nil) }
}

final class Beacon: UIViewController {
  override func viewDidAppear(_ animated: Bool) { pulse() }
  func pulse() {
    UIView.animate(
      withDuration: 0.2, animations: { self.view.alpha = 0.5 },
      completion: { if $0 { self.pulse() } })
  }
}
