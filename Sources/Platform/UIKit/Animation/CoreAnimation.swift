class CALayer: NSObject {
  var sublayers: [CALayer]?
  private(set) weak var superlayer: CALayer?
  weak var delegate: AnyObject?
  var frame: CGRect = _screenBounds
  var bounds: CGRect = _screenBounds
  private var animations: [String: CAAnimation] = [:]

  func addSublayer(_ layer: CALayer) {
    guard !_isUnknown(layer), let layer = layer as? CALayer else { return }
    layer.removeFromSuperlayer()
    layer.superlayer = self
    sublayers = (sublayers ?? []) + [layer]
  }

  func insertSublayer(_ layer: CALayer, at index: UInt32) { addSublayer(layer) }
  func insertSublayer(_ layer: CALayer, below sibling: CALayer?) { addSublayer(layer) }
  func insertSublayer(_ layer: CALayer, above sibling: CALayer?) { addSublayer(layer) }

  func removeFromSuperlayer() {
    superlayer?.sublayers?.removeAll { $0 === self }
    superlayer = nil
  }

  /// The layer keeps a copy, which holds the delegate until the animation is removed.
  func add(_ animation: CAAnimation, forKey key: String?) {
    guard !_isUnknown(animation), let animation = animation as? CAAnimation else { return }
    let copy = animation._copy()
    let key = _knownText(key) ?? "\(_identity(copy))"
    animations[key] = copy
    guard _known(copy.delegate) != nil else { return }
    _Animations.finish(after: copy._length) { [weak self, weak copy] finished in
      guard let self, let copy else { return }
      if _mayBe(copy.isRemovedOnCompletion) { self.removeAnimation(forKey: key) }
      _tell(copy.delegate, "animationDidStop(_:finished:)", copy, finished)
    }
  }

  func animation(forKey key: String) -> CAAnimation? { animations[key] }
  func animationKeys() -> [String]? { animations.isEmpty ? nil : Array(animations.keys) }
  func removeAnimation(forKey key: String) { animations[key] = nil }
  func removeAllAnimations() { animations = [:] }
}

class CAShapeLayer: CALayer {}
class CAGradientLayer: CALayer {}
class CATextLayer: CALayer {}

class CAAnimation: NSObject {
  var delegate: AnyObject?
  var isRemovedOnCompletion = true
  var duration: Double = 0.25
  var repeatCount: Float = 0
  var keyPath: String?

  init(keyPath: String? = nil) { self.keyPath = keyPath }

  var _length: Double { (_known(duration) ?? 0) * max(_known(repeatCount) ?? 1, 1) }

  func _copy() -> CAAnimation {
    let copy = type(of: self).init(keyPath: keyPath)
    copy.delegate = delegate
    copy.isRemovedOnCompletion = isRemovedOnCompletion
    copy.duration = duration
    copy.repeatCount = repeatCount
    return copy
  }
}

class CABasicAnimation: CAAnimation {}
class CASpringAnimation: CABasicAnimation {}
class CAKeyframeAnimation: CAAnimation {}
class CAAnimationGroup: CAAnimation {}
class CATransition: CAAnimation {}

enum CATransaction {
  static func begin() {}
  static func commit() {}
  static func setDisableActions(_ disables: Bool) {}
  static func setAnimationDuration(_ duration: Double) {}

  static func setCompletionBlock(_ block: (() -> Void)?) {
    if let block = _known(block) { _Animations.finish(after: 0) { _ in block() } }
  }
}

class CADisplayLink: NSObject {
  private var target: Any?
  private let selector: Selector
  private weak var firing: _Waiting?
  var isPaused = false
  var timestamp: Double { _input(Double.self, "timestamp") }

  init(target: Any, selector: Selector) {
    self.target = target
    self.selector = selector
  }

  func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    guard firing == nil else { return }
    let displayLink = self
    firing = _Later.repeating { displayLink.fire() }
  }

  func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    firing?.cancel()
    firing = nil
  }

  func invalidate() {
    target = nil
    firing?.cancel()
  }

  private func fire() {
    if !_isSurely(isPaused), let target { _ = _perform(target, selector, [self]) }
  }
}
