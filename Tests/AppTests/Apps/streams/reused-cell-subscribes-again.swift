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

final class Row: UITableViewCell {
  let star = UIButton()
  var bag = DisposeBag()
}
final class Home: UIViewController {
  let table = UITableView()
  let stars = BehaviorRelay(value: [0])
  let bag = DisposeBag()
  override func viewDidLoad() {
    view.addSubview(table)
    table.register(Row.self, forCellReuseIdentifier: "row")
    stars.bind(to: table.rx.items(cellIdentifier: "row", cellType: Row.self)) {
      [weak stars] _, count, row in
      row.contentView.addSubview(row.star)
      row.star.rx.tap.subscribe(onNext: { stars?.accept([1 - count]) }).disposed(by: row.bag)
    }.disposed(by: bag)
  }
}
