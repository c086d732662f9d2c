/// A screen of the system's that closes by itself when the user taps Done.
class _Viewer: UIViewController, _SystemScreen {
  weak var delegate: AnyObject?
  /// A SwiftUI sheet holds it as a child, and Done closes that sheet.
  var _fillsSheet = false

  var _farewell: String { "" }
  var _finishTitle: String? { nil }

  override func _contentOffers() -> [_Offer] {
    if parent != nil && !_fillsSheet { return super._contentOffers() }
    return [
      _Offer(kind: .tap, text: "tap " + _quoted("Done"), screen: self) {
        self._end(isFinished: true)
      }
    ]
  }

  func _end(isFinished: Bool) { _close { self._wasSwipedAway() } }
  func _wasSwipedAway() { if _farewell != "" { _tell(delegate, _farewell, self) } }
}

class SFSafariViewController: _Viewer {
  init(url: URL, configuration: Any? = nil, entersReaderIfAvailable: Bool = false) {
    super.init(nibName: nil, bundle: nil)
    modalPresentationStyle = .fullScreen
  }

  override var _farewell: String { "safariViewControllerDidFinish(_:)" }

  // Only Done tells the delegate.
  override func _wasSwipedAway() {}
  override func _end(isFinished: Bool) {
    _tell(delegate, _farewell, self)
    if presentingViewController != nil && !isBeingDismissed { _close {} }
  }
}

class QLPreviewController: _Viewer {
  weak var dataSource: AnyObject?

  override var _farewell: String { "previewControllerDidDismiss(_:)" }
}

class AVPlayerViewController: _Viewer {
  var player: AVPlayer?
}

class UIColorPickerViewController: _Viewer {
  override var _farewell: String { "colorPickerViewControllerDidFinish(_:)" }
}

class SKStoreProductViewController: _Viewer {
  override var _farewell: String { "productViewControllerDidFinish(_:)" }
}
