// finds: nothing
// reaches: Next
import RxCocoa
import RxSwift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

func signIn() -> Single<String> { Vendor.signIn() }

final class Home: UIViewController {
  let bag = DisposeBag()
  override func viewDidLoad() {
    view.rx.shaken.map { _ in }.flatMap { signIn().map { $0.count } }
      .subscribe(onNext: { [weak self] _ in self?.show(Next(), sender: nil) }).disposed(by: bag)
  }
}
final class Next: UIViewController {}
