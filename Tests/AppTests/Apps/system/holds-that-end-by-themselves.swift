// finds: nothing
// reaches: Request Noting Grouped Queued Napping Tabled Wrapped
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Menu())
    window?.makeKeyAndVisible()
  }
}

final class Menu: UIViewController {
  override func viewDidLoad() {
    for screen: UIViewController.Type in [
      Request.self, Noting.self, Grouped.self, Queued.self, Napping.self, Tabled.self, Wrapped.self,
    ] {
      let open = UIAction(title: "\(screen)") { [unowned self] _ in show(screen.init(), sender: nil)
      }
      view.addSubview(UIButton(primaryAction: open))
    }
  }
}

final class Request: UIViewController {
  override func viewDidLoad() {
    URLSession.shared.dataTask(with: URL(string: "https://example.com")!) { _, _, _ in
      DispatchQueue.main.async { self.title = nil }
    }.resume()
  }
}

final class Noting: UIViewController {
  override func viewDidLoad() {
    NotificationCenter.default.addObserver(
      self, selector: #selector(note), name: .init("saved"), object: nil)
    perform(#selector(note), with: nil, afterDelay: 2)
  }
  @objc func note() {}
}

final class Grouped: UIViewController {
  override func viewDidLoad() {
    let group = DispatchGroup()
    group.enter()
    DispatchQueue.global().asyncAfter(deadline: .now() + 1) { group.leave() }
    group.notify(queue: .main) { self.title = nil }
  }
}

final class Queued: UIViewController {
  let queue = OperationQueue()
  override func viewDidLoad() {
    queue.addOperation { self.title = nil }
  }
}

final class Napping: UIViewController {
  var task: Task<Void, Never>?
  override func viewDidLoad() {
    task = Task {
      try? await Task.sleep(for: .seconds(3))
      title = nil
    }
  }
}

final class Tabled: UIViewController {
  static let open = NSHashTable<UIViewController>.weakObjects()
  override func viewDidLoad() {
    Self.open.add(self)
  }
}

final class Wrapped: UIViewController {
  override func viewDidLoad() {
    Task {
      title = await withCheckedContinuation { continuation in
        Postbox.fetch { continuation.resume(returning: $0) }
      }
    }
  }
}
