// finds: nothing
// reaches: Detail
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
  override func prepareForReuse() { bag = DisposeBag() }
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
    table.rx.modelSelected(Int.self).subscribe { [weak self] _ in self?.show(Detail(), sender: nil)
    }.disposed(by: bag)
  }
}
final class Detail: UIViewController {}
