// finds: nothing
// reaches: Photo
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  @IBAction func open() {
    let photo = Photo()
    photo.modalPresentationStyle = .fullScreen
    photo.preferredTransition = .zoom { _ in nil }
    present(photo, animated: true)
  }
}
final class Photo: UIViewController {}
