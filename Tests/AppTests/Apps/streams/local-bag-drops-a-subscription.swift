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
  let finished = PublishRelay<Void>()
  override func viewDidLoad() {
    let bag = DisposeBag()
    finished.bind { [weak self] in self?.present(UIViewController(), animated: true) }.disposed(
      by: bag)
    view.addSubview(
      UIButton(primaryAction: UIAction(title: "Finish") { [finished] _ in finished.accept(()) }))
  }
}
