/// What a list cell shows at its edge. Only those that act or hold something are told apart.
struct UICellAccessory {
  struct CustomViewConfiguration {
    let customView: UIView

    init(
      customView: UIView, placement: Any, isHidden: Bool? = nil, reservedLayoutWidth: Any? = nil,
      tintColor: UIColor? = nil, maintainsFixedSize: Bool? = nil
    ) { self.customView = customView }
  }

  var customView: UIView? = nil
  var menu: UIMenu? = nil
  var actionHandler: (() -> Void)? = nil

  static func customView(configuration: CustomViewConfiguration) -> UICellAccessory {
    UICellAccessory(customView: configuration.customView)
  }

  static func detail(displayed: Any? = nil, options: Any? = nil, actionHandler: (() -> Void)? = nil)
    -> UICellAccessory
  { UICellAccessory(actionHandler: actionHandler) }

  static func popUpMenu(_ menu: UIMenu, displayed: Any? = nil, options: Any? = nil)
    -> UICellAccessory
  { UICellAccessory(menu: menu) }
}

class UICollectionViewListCell: UICollectionViewCell {
  var accessories: [UICellAccessory] = []

  override func _addOffers(to list: _OfferList) {
    super._addOffers(to: list)
    for element in _knownElements(accessories) {
      guard let accessory = element as? UICellAccessory else { continue }
      if let view = _known(accessory.customView) { list.visit(view) }
      _known(accessory.menu)?._addOffers(to: list, sender: self)
      if let handler = _known(accessory.actionHandler) {
        list.add("tap details of", titles: _titles, names: ["row"], handler)
      }
    }
  }
}
