/// It holds its provider. Its view does not hold it.
class _DiffableDataSource<Section, Item>: NSObject {
  weak var _view: _ListView?
  var cellProvider: ((_ListView, IndexPath, Item) -> _ListCell?)?
  var _current = NSDiffableDataSourceSnapshot<Section, Item>()

  func _attach(to view: _ListView, _ provider: @escaping (_ListView, IndexPath, Item) -> _ListCell?)
  {
    _view = _known(view)
    cellProvider = provider
    _view?.dataSource = self
  }

  func snapshot() -> NSDiffableDataSourceSnapshot<Section, Item> { _current }

  func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true,
    completion: (() -> Void)? = nil
  ) {
    if !_isUnknown(snapshot) { _current = snapshot }
    _view?.reloadData()
    if let completion = _known(completion) { _Loop.enqueue(completion) }
  }

  func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, completion: (() -> Void)? = nil
  ) { apply(snapshot, animatingDifferences: false, completion: completion) }

  func itemIdentifier(for path: IndexPath) -> Item? {
    guard path.section < _current._items.count else { return nil }
    let items = _current._items[path.section]
    return path.row < items.count ? items[path.row] : nil
  }

  func sectionIdentifier(for index: Int) -> Section? {
    index < _current.numberOfSections ? _current.sectionIdentifiers[index] : nil
  }

  func indexPath(for item: Item) -> IndexPath? { _current._path(of: item) }
  func index(for section: Section) -> Int? { _current.indexOfSection(section) }
  func numberOfSections(in view: _ListView) -> Int { _current.numberOfSections }

  func _cell(_ view: _ListView, _ path: IndexPath) -> _ListCell? {
    cellProvider?(view, path, _current._items[path.section][path.row])
  }
}

class UITableViewDiffableDataSource<Section, Item>: _DiffableDataSource<Section, Item>,
  UITableViewDataSource
{
  init(
    tableView: UITableView,
    cellProvider: @escaping (UITableView, IndexPath, Item) -> UITableViewCell?
  ) { _attach(to: tableView, cellProvider) }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    _current._items[section].count
  }

  func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    _cell(tableView, path)
  }
}

class UICollectionViewDiffableDataSource<Section, Item>: _DiffableDataSource<Section, Item>,
  UICollectionViewDataSource
{
  var supplementaryViewProvider: ((UICollectionView, String, IndexPath) -> UIView?)?

  init(
    collectionView: UICollectionView,
    cellProvider: @escaping (UICollectionView, IndexPath, Item) -> UICollectionViewCell?
  ) { _attach(to: collectionView, cellProvider) }

  func apply(
    _ outline: NSDiffableDataSourceSectionSnapshot<Item>, to section: Section,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    var next = _current
    if next.indexOfSection(section) == nil { next.appendSections([section]) }
    next._items[next.indexOfSection(section)!] = outline.items
    apply(next, completion: completion)
  }

  func snapshot(for section: Section) -> NSDiffableDataSourceSectionSnapshot<Item> {
    NSDiffableDataSourceSectionSnapshot(items: _current.itemIdentifiers(inSection: section))
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    _current._items[section].count
  }

  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath)
    -> UICollectionViewCell
  { _cell(view, path) }

  func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
  ) -> UICollectionReusableView { supplementaryViewProvider?(view, kind, path) }
}
