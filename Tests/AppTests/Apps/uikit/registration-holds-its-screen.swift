// finds: retain-cycle Shelf
// reaches: Book
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  @IBAction func open() { show(Shelf(), sender: nil) }
}

final class Shelf: UIViewController, UICollectionViewDelegate {
  var source: UICollectionViewDiffableDataSource<Int, String>?
  override func viewDidLoad() {
    let layout = UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain))
    let list = UICollectionView(frame: .zero, collectionViewLayout: layout)
    list.delegate = self
    list.allowsSelection = false
    view.addSubview(list)
    let registration = UICollectionView.CellRegistration<UICollectionViewListCell, String> {
      _, _, book in self.title = book
    }
    source = UICollectionViewDiffableDataSource(collectionView: list) { list, path, book in
      list.dequeueConfiguredReusableCell(using: registration, for: path, item: book)
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems(["Emma"])
    source?.apply(snapshot)
  }
  func collectionView(_ list: UICollectionView, performPrimaryActionForItemAt path: IndexPath) {
    if source?.itemIdentifier(for: path) == list.visibleCells[0].favourite {
      show(Book(), sender: nil)
    }
  }
}
extension UICollectionReusableView { var favourite: String { "Emma" } }
final class Book: UIViewController {}
