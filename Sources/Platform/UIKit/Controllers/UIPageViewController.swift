class UIPageViewController: UIViewController {
  weak var dataSource: UIPageViewControllerDataSource?
  weak var delegate: UIPageViewControllerDelegate?

  init(
    transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation,
    options: [OptionsKey: Any]? = nil
  ) { super.init(nibName: nil, bundle: nil) }

  var viewControllers: [UIViewController]? { children }

  func setViewControllers(
    _ controllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
    completion: ((Bool) -> Void)? = nil
  ) {
    _setChildren(controllers, animated: animated)
    if let completion = _known(completion) { _Navigation.afterTransition { completion(true) } }
  }

  override func _contentOffers() -> [_Offer] {
    let list = _OfferList(screen: self)
    if _known(dataSource) != nil && !children.isEmpty {
      list.add("next page") { self._turn("pageViewController(_:viewControllerAfter:)") }
      list.add("previous page") { self._turn("pageViewController(_:viewControllerBefore:)") }
    }
    return list.offers + super._contentOffers()
  }

  private func _turn(_ question: String) {
    let previous = children
    guard let page = _known(_tell(dataSource, question, self, previous[0])) else { return }
    _tell(delegate, "pageViewController(_:willTransitionTo:)", self, [page])
    _setChildren([page], animated: true)
    _Navigation.afterTransition {
      let selector =
        "pageViewController(_:didFinishAnimating:previousViewControllers:transitionCompleted:)"
      _tell(self.delegate, selector, self, true, previous, true)
    }
  }
}
