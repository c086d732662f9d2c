// finds: nothing
// reaches: Form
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
  @objc func open() { show(Form(), sender: nil) }
}

final class Draft { var text = "" }
final class Form: UIViewController {
  override func viewDidLoad() {
    let (field, draft) = (UITextField(), Draft())
    view.addSubview(field)
    _ = field.rx.text.orEmpty.map { $0.uppercased() }.subscribe(onNext: { draft.text = $0 })
  }
}
