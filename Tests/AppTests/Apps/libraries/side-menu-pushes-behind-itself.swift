// finds: nothing
// reaches: Menu Far
import Action
import CombineCocoa
import Kingfisher
import RxSwift
import SideMenu
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  var subscription: AnyObject?
  override func viewDidLoad() {
    let button = UIButton()
    subscription = button.tapPublisher.sink { [unowned self] in
      present(SideMenuNavigationController(rootViewController: Menu()), animated: true)
    }
    UIImageView().kf.setImage(with: URL(string: "https://example.com")) { _ in
      self.view.addSubview(button)
    }
  }
}
final class Menu: UIViewController {
  override func viewDidLoad() {
    var button = UIButton()
    view.addSubview(button)
    button.rx.action = CocoaAction { [unowned self] in
      navigationController?.pushViewController(Far(), animated: true)
      return .empty()
    }
  }
}
final class Far: UIViewController {}
