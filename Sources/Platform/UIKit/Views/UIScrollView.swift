class UIScrollView: _DelegatingView {
  var contentOffset = CGPoint(x: 0, y: 0)
  var contentSize: CGSize = _screenBounds.size
  var contentInset = UIEdgeInsets.zero
  var isScrollEnabled = true
  var isDragging = false
  var refreshControl: UIRefreshControl? {
    didSet { _replace(oldValue, with: refreshControl) }
  }
  lazy var panGestureRecognizer = UIPanGestureRecognizer(target: nil, action: nil)

  var contentLayoutGuide: UILayoutGuide { UILayoutGuide._any }
  var frameLayoutGuide: UILayoutGuide { UILayoutGuide._any }
  var adjustedContentInset: UIEdgeInsets { contentInset }
  var isDecelerating: Bool { false }
  var isTracking: Bool { isDragging }

  func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
  func scrollRectToVisible(_ rect: CGRect, animated: Bool) {}

  override func _addOffers(to list: _OfferList) {
    super._addOffers(to: list)
    guard _mayBe(isScrollEnabled) else { return }
    if _isHeard("scrollViewDidScroll(_:)") || _isHeard("scrollViewDidEndDecelerating(_:)")
      || _isHeard("scrollViewDidEndDragging(_:willDecelerate:)")
    {
      list.add("scroll") { self._scroll() }
    }
  }

  private func _scroll() {
    isDragging = true
    _announce("scrollViewWillBeginDragging(_:)", self)
    contentOffset = _somePoint("contentOffset")
    _announce("scrollViewDidScroll(_:)", self)
    isDragging = false
    _announce("scrollViewDidEndDragging(_:willDecelerate:)", self, true)
    _announce("scrollViewDidEndDecelerating(_:)", self)
  }
}
