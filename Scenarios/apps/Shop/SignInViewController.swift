import UIKit

final class SignInViewController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    let signIn = UIAction(title: "Sign In") { [weak self] _ in
      UserDefaults.standard.set(true, forKey: "isSignedIn")
      self?.dismiss(animated: true)
    }
    view.addSubview(UIButton(primaryAction: signIn))
  }
}
