// finds: nothing
// reaches: Open
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    let crash = UIAction { [unowned self] _ in
      self.navigationController?.pushViewController(self, animated: true)
    }
    let buttons = (0..<3).map { _ in UIButton(primaryAction: crash) }
    buttons[0].isHidden = true
    buttons[1].isEnabled = false
    view.addSubview(UIStackView(arrangedSubviews: [buttons[0], buttons[1]]))
    let label = UILabel()
    label.isUserInteractionEnabled = true
    label.addGestureRecognizer(UILongPressGestureRecognizer(target: self, action: #selector(held)))
    view.addSubview(label)
  }
  @objc func held(_ press: UILongPressGestureRecognizer) {
    if press.state == .began { show(Open(), sender: nil) }
  }
}
final class Open: UIViewController {}
