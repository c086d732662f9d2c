// finds: duplicate-subscription Home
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
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }
  @objc func open() { show(UIViewController(), sender: nil) }

  let like = UIButton()
  let bag = DisposeBag()
  var likes = 0
  override func viewWillAppear(_ animated: Bool) {
    view.addSubview(like)
    like.rx.tap.asDriver().drive(with: self) { home, _ in home.likes += 1 }.disposed(by: bag)
  }
}
