// finds: dropped-subscription Home
import RxCocoa
import RxSwift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    let (bag, button) = (DisposeBag(), UIButton())
    view.addSubview(button)
    button.rx.tap.bind { [weak self] in self?.present(UIViewController(), animated: true) }
      .disposed(by: bag)
  }
}
