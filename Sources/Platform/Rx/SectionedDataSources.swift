// RxDataSources. Animating a change shows the same rows as reloading does.

protocol SectionModelType {}
protocol AnimatableSectionModelType: SectionModelType {}
protocol IdentifiableType {}

struct SectionModel<Section, Item>: SectionModelType {
  var model: Section
  var items: [Item]

  init(model: Section, items: [Item]) {
    self.model = model
    self.items = items
  }

  init(original: Self, items: [Item]) { self.init(model: original.model, items: items) }

  var identity: Section { model }
}

typealias AnimatableSectionModel = SectionModel

class _SectionedDataSource<Section: SectionModelType>: NSObject, SectionedViewDataSourceType {
  private(set) var sectionModels: [Section] = []

  subscript(section: Int) -> Section { sectionModels[section] }
  subscript(path: IndexPath) -> Any { sectionModels[path.section].items[path.row] }

  func model(at path: IndexPath) throws -> Any { sectionModels[path.section].items[path.row] }
  func setSections(_ sections: [Section]) { sectionModels = _filledIn(sections) }
  func _itemCount(_ section: Int) -> Int { _count(_filledIn(sectionModels[section].items)) }
}

class TableViewSectionedDataSource<Section>: _SectionedDataSource<Section> {
  typealias Title = (TableViewSectionedDataSource, Int) -> String?
  typealias Permission = (TableViewSectionedDataSource, IndexPath) -> Bool

  var configureCell: (TableViewSectionedDataSource, UITableView, IndexPath, Any) -> UITableViewCell
  var titleForHeaderInSection: Title?
  var titleForFooterInSection: Title?
  var canEditRowAtIndexPath: Permission?
  var canMoveRowAtIndexPath: Permission?

  init(
    animationConfiguration: Any? = nil, decideViewTransition: Any? = nil,
    configureCell:
      @escaping (TableViewSectionedDataSource, UITableView, IndexPath, Any) -> UITableViewCell,
    titleForHeaderInSection: Title? = nil, titleForFooterInSection: Title? = nil,
    canEditRowAtIndexPath: Permission? = nil, canMoveRowAtIndexPath: Permission? = nil,
    sectionIndexTitles: Any? = nil, sectionForSectionIndexTitle: Any? = nil
  ) {
    self.configureCell = configureCell
    self.titleForHeaderInSection = titleForHeaderInSection
    self.titleForFooterInSection = titleForFooterInSection
    self.canEditRowAtIndexPath = canEditRowAtIndexPath
    self.canMoveRowAtIndexPath = canMoveRowAtIndexPath
  }

  func tableView(_ view: UITableView, observedEvent: Event<[Section]>) {
    setSections(observedEvent.element)
    view.reloadData()
  }

  func numberOfSections(in view: UITableView) -> Int { sectionModels.count }

  func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int {
    _itemCount(section)
  }

  func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    configureCell(self, view, path, try model(at: path))
  }

  func tableView(_ view: UITableView, titleForHeaderInSection section: Int) -> String? {
    titleForHeaderInSection?(self, section)
  }
}

class CollectionViewSectionedDataSource<Section>: _SectionedDataSource<Section> {
  typealias Supplement = (CollectionViewSectionedDataSource, UICollectionView, String, IndexPath) ->
    UICollectionReusableView

  var configureCell:
    (CollectionViewSectionedDataSource, UICollectionView, IndexPath, Any) -> UICollectionViewCell
  var configureSupplementaryView: Supplement?

  init(
    animationConfiguration: Any? = nil, decideViewTransition: Any? = nil,
    configureCell:
      @escaping (CollectionViewSectionedDataSource, UICollectionView, IndexPath, Any) ->
      UICollectionViewCell,
    configureSupplementaryView: Supplement? = nil, moveItem: Any? = nil,
    canMoveItemAtIndexPath: Any? = nil
  ) {
    self.configureCell = configureCell
    self.configureSupplementaryView = configureSupplementaryView
  }

  func collectionView(_ view: UICollectionView, observedEvent: Event<[Section]>) {
    setSections(observedEvent.element)
    view.reloadData()
  }

  func numberOfSections(in view: UICollectionView) -> Int { sectionModels.count }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    _itemCount(section)
  }

  func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath)
    -> UICollectionViewCell
  {
    configureCell(self, view, path, try model(at: path))
  }

  func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
  ) -> UICollectionReusableView? {
    configureSupplementaryView?(self, view, kind, path)
  }
}

typealias RxTableViewSectionedReloadDataSource = TableViewSectionedDataSource
typealias RxTableViewSectionedAnimatedDataSource = TableViewSectionedDataSource
typealias RxCollectionViewSectionedReloadDataSource = CollectionViewSectionedDataSource
typealias RxCollectionViewSectionedAnimatedDataSource = CollectionViewSectionedDataSource
