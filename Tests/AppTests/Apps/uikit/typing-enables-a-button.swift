// finds: nothing
// reaches: Welcome Hint
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController, UITextFieldDelegate {
  let name = UITextField()
  let go = UIButton(type: .system)
  override func viewDidLoad() {
    name.delegate = self
    name.addTarget(self, action: #selector(changed), for: .editingChanged)
    go.addTarget(self, action: #selector(enter), for: .touchUpInside)
    go.isEnabled = false
    [name, go].forEach(view.addSubview)
  }
  @objc func changed() { go.isEnabled = name.text?.isEmpty == false }
  @objc func enter() { show(Welcome(), sender: nil) }
  func textFieldShouldReturn(_ field: UITextField) -> Bool {
    show(Hint(), sender: nil)
    return true
  }
}
final class Welcome: UIViewController {}
final class Hint: UIViewController {}
