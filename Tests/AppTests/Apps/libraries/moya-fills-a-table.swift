// finds: nothing
// reaches: Detail
import Moya
import Reusable
import RxCocoa
import RxSwift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

enum Shop: TargetType { case stock }
struct Item: Decodable { let name: String }
final class Row: UITableViewCell, Reusable {}
final class Home: UIViewController {
  let table = UITableView()
  let provider = MoyaProvider<Shop>()
  let bag = DisposeBag()
  override func viewDidLoad() {
    view.addSubview(table)
    table.register(cellType: Row.self)
    provider.rx.request(.stock).filterSuccessfulStatusCodes().map([Item].self).asDriver(
      onErrorJustReturn: [])
      .drive(table.rx.items) { table, row, _ in
        table.dequeueReusableCell(for: IndexPath(row: row, section: 0)) as Row
      }
      .disposed(by: bag)
    table.rx.itemSelected.bind { [weak self] _ in self?.show(Detail(), sender: nil) }.disposed(
      by: bag)
  }
}
final class Detail: UIViewController {}
