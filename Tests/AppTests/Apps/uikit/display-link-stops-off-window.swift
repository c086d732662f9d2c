// finds: nothing
// reaches: Recorder
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  @IBAction func open() { show(Recorder(), sender: nil) }
}

final class Meter: UIView {
  var link: CADisplayLink?
  override func didMoveToWindow() {
    link?.invalidate()
    guard window != nil else { return }
    link = CADisplayLink(target: self, selector: #selector(tick))
    link?.add(to: .main, forMode: .common)
  }
  @objc func tick() {}
}
final class Recorder: UIViewController {
  override func viewDidLoad() { view.addSubview(Meter()) }
}
