// finds: leak Detail
import ReactiveCocoa
import ReactiveSwift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  let taps = MutableProperty(0)
  override func viewDidLoad() {
    let button = UIButton()
    view.addSubview(button)
    taps <~ button.reactive.controlEvents(.touchUpInside).map(value: 1)
    taps.signal.observeValues { [weak self] _ in self?.show(Detail(), sender: nil) }
  }
}
final class Detail: UIViewController {
  let name = MutableProperty("")
  override func viewDidLoad() { name.producer.startWithValues { self.title = $0 } }
}
