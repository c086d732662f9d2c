// finds: nothing
// reaches: Detail
import Bond
import ReactiveKit
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    let button = UIButton()
    view.addSubview(button)
    button.reactive.tap.observeNext { [weak self] in self?.show(Detail(), sender: nil) }.dispose(
      in: bag)
  }
}
final class Detail: UIViewController {
  static let name = Observable("")
  let field = UITextField()
  override func viewDidLoad() {
    view.addSubview(field)
    Detail.name.bidirectionalBind(to: field.reactive.text)
    Detail.name.bind(to: self) { detail, name in detail.title = name }
  }
}
