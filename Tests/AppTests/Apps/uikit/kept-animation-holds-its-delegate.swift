// finds: retain-cycle Splash
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  @IBAction func open() { show(Splash(), sender: nil) }
}

final class Splash: UIViewController, CAAnimationDelegate {
  override func viewDidLoad() {
    let fade = CABasicAnimation(keyPath: "opacity")
    fade.delegate = self
    fade.isRemovedOnCompletion = false
    view.layer.add(fade, forKey: "fade")
  }
}
