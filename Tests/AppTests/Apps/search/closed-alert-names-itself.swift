// doubts: leaked-screen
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
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Ask", style: .plain, target: self, action: #selector(ask))
  }

  @objc func ask() {
    let question = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
    let agree = UIAlertAction(title: "OK", style: .default) { _ in question.title = nil }
    let changed = UITextField.textDidChangeNotification
    NotificationCenter.default.addObserver(forName: changed, object: nil, queue: nil) { _ in
      agree.isEnabled = true
    }
    question.addAction(agree)
    present(question, animated: true)
  }
}
