// finds: missing-anchor Tip
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController, UIPopoverPresentationControllerDelegate {
  @IBAction func open() {
    guard UIDevice.current.userInterfaceIdiom == .phone else { return }
    let tip = Tip()
    tip.modalPresentationStyle = .popover
    tip.popoverPresentationController?.delegate = self
    present(tip, animated: true)
  }
  func adaptivePresentationStyle(for _: UIPresentationController) -> UIModalPresentationStyle {
    .none
  }
}
final class Tip: UIViewController {}
