// finds: nothing
// reaches: Rename Move Share
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UITableViewController {
  override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
  override func tableView(
    _ table: UITableView, leadingSwipeActionsConfigurationForRowAt path: IndexPath
  ) -> UISwipeActionsConfiguration? {
    UISwipeActionsConfiguration(actions: [
      UIContextualAction(style: .normal, title: "Rename") { _, _, _ in
        self.show(Rename(), sender: nil)
      },
      UIContextualAction(style: .normal, title: "Move") { _, _, _ in self.show(Move(), sender: nil)
      },
    ])
  }
  override func tableView(
    _ table: UITableView, contextMenuConfigurationForRowAt path: IndexPath, point: CGPoint
  ) -> UIContextMenuConfiguration? {
    UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in
      UIMenu(children: [UIAction(title: "Share") { _ in self.show(Share(), sender: nil) }])
    }
  }
}
final class Rename: UIViewController {}
final class Move: UIViewController {}
final class Share: UIViewController {}
