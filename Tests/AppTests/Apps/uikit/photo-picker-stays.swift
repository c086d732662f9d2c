// finds: dead-end PHPickerViewController
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController, PHPickerViewControllerDelegate {
  @IBAction func open() {
    let picker = PHPickerViewController(configuration: PHPickerConfiguration())
    picker.modalPresentationStyle = .fullScreen
    picker.delegate = self
    present(picker, animated: true)
  }
  func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) {}
}
