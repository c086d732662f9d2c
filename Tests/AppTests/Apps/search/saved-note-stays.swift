// finds: nothing
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func applicationDidFinishLaunching(_ application: UIApplication) {
    window = UIWindow()
    window?.rootViewController = UINavigationController(rootViewController: Home())
    window?.makeKeyAndVisible()
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }

  @objc func open() {
    navigationController?.pushViewController(Detail(), animated: true)
  }
}

final class Note { var text = "" }
enum Notebook { static var notes: [Note] = [] }

final class Detail: UIViewController {
  let draft = Note()

  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Save", style: .plain, target: self, action: #selector(save))
  }

  @objc func save() {
    Notebook.notes.append(draft)
    navigationController?.popViewController(animated: true)
  }
}
