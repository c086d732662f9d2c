class UIToolbar: UIView {
  var items: [UIBarButtonItem]?

  func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

  override func _addOffers(to list: _OfferList) { UIBarButtonItem._addOffers(of: items, to: list) }
}

class UINavigationBar: _DelegatingView {
  /// Only those of a bar that stands alone: a navigation controller's screens hold their own.
  private var ownItems: [UINavigationItem]?
  weak var _stack: UINavigationController?

  var items: [UINavigationItem]? {
    get { _stack?.children.map { $0.navigationItem } ?? ownItems }
    set { ownItems = newValue }
  }

  var topItem: UINavigationItem? { items?.last }

  func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
  func pushItem(_ item: UINavigationItem, animated: Bool) { items = (items ?? []) + [item] }

  override func _addOffers(to list: _OfferList) {
    _knownElements(ownItems).last?._addOffers(to: list)
  }
}

class UITabBar: _DelegatingView {
  private var ownItems: [UITabBarItem]?
  var selectedItem: UITabBarItem?
  weak var _tabs: UITabBarController?

  var items: [UITabBarItem]? {
    get { _tabs?.viewControllers?.map { $0.tabBarItem } ?? ownItems }
    set { ownItems = newValue }
  }

  func setItems(_ items: [UITabBarItem]?, animated: Bool) { ownItems = items }

  override func _addOffers(to list: _OfferList) {
    for item in _knownElements(ownItems) {
      list.add("tap", titles: [item.title], names: ["item"]) {
        self.selectedItem = item
        self._announce("tabBar(_:didSelect:)", self, item)
      }
    }
  }
}
