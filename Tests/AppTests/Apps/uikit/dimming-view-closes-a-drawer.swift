// finds: nothing
// reaches: Drawer
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController, UIViewControllerTransitioningDelegate {
  @IBAction func open() {
    let drawer = Drawer()
    drawer.modalPresentationStyle = .custom
    drawer.transitioningDelegate = self
    present(drawer, animated: true)
  }
  func presentationController(
    forPresented presented: UIViewController, presenting: UIViewController?,
    source: UIViewController
  ) -> UIPresentationController? {
    Dimming(presentedViewController: presented, presenting: presenting)
  }
}
final class Dimming: UIPresentationController {
  override func presentationTransitionWillBegin() {
    containerView?.addGestureRecognizer(
      UITapGestureRecognizer(target: self, action: #selector(close)))
  }
  @objc func close() { presentedViewController.dismiss(animated: true) }
}
final class Drawer: UIViewController {}
