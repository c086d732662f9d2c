// finds: nothing
// reaches: Detail Next
import Combine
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
  @objc func open() { show(Detail(), sender: nil) }
}

enum Shared {
  static let count = PublishSubject<Int>()
  static let done = PassthroughSubject<Void, Never>()
}
final class Tally { var count = 0 }
final class Detail: UIViewController {
  override func viewDidLoad() {
    let tally = Tally()
    Shared.count.subscribe(onNext: { tally.count = $0 }).disposed(by: Vendor.bag(of: self))
    Shared.done.sink { [weak self] in self?.present(Next(), animated: true) }.keep(with: self)
    view.addSubview(UIButton(primaryAction: UIAction(title: "Done") { _ in Shared.done.send() }))
  }
}
final class Next: UIViewController {}
