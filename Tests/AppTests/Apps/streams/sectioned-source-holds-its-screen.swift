// finds: leak Shelves
import RxCocoa
import RxDataSources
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
  @objc func open() { show(Shelves(), sender: nil) }
}

final class Shelves: UIViewController {
  let table = UITableView()
  override func viewDidLoad() {
    view.addSubview(table)
    let source = RxTableViewSectionedReloadDataSource<SectionModel<String, Int>>(configureCell: {
      _, _, _, _ in self.makeCell()
    })
    Observable.just([SectionModel(model: "Top", items: [1])]).bind(
      to: table.rx.items(dataSource: source)
    ).disposed(by: rx.disposeBag)
  }
  func makeCell() -> UITableViewCell { UITableViewCell() }
}
