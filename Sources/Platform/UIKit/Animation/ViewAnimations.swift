/// Runs an animation's changes at once, and its completion when it would end.
enum _Animations {
  /// How many completions led to the running code. An endless chain must not stay in one step.
  private static var depth = 0
  /// Goes up when a screen leaves the window, which cuts its animations short.
  static var departures = 0

  static func run(
    _ duration: Double, _ delay: Double, _ options: Any?, _ changes: (() -> Void)?,
    _ completion: ((Bool) -> Void)?
  ) {
    _known(changes)?()
    guard let completion = _known(completion), !_symbols(options).contains("repeat") else { return }
    finish(after: (_known(duration) ?? 0) + (_known(delay) ?? 0), completion)
  }

  @discardableResult
  static func finish(after seconds: Double, _ completion: @escaping (Bool) -> Void) -> _Waiting? {
    if seconds > 1 || depth >= 4 {
      let before = departures
      return _Later.answer { completion(departures == before) }
    }
    let next = depth + 1
    _Loop.enqueue {
      depth = next
      completion(true)
      depth = 0
    }
    return nil
  }
}

extension UIView {
  static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval = 0,
    usingSpringWithDamping damping: CGFloat = 1, initialSpringVelocity: CGFloat = 0,
    options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) { _Animations.run(duration, delay, options, animations, completion) }

  static func animate(
    springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0,
    initialSpringVelocity: CGFloat = 0, delay: TimeInterval = 0, options: AnimationOptions = [],
    animations: () -> Void, completion: ((Bool) -> Void)? = nil
  ) { _Animations.run(duration, delay, options, animations, completion) }

  static func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval,
    options: KeyframeAnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) { _Animations.run(duration, delay, options, animations, completion) }

  static func addKeyframe(
    withRelativeStartTime start: Double, relativeDuration: Double, animations: @escaping () -> Void
  ) { animations() }

  static func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [],
    animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
  ) { _Animations.run(duration, 0, options, animations, completion) }

  static func transition(
    from old: UIView, to new: UIView, duration: TimeInterval, options: AnimationOptions = [],
    completion: ((Bool) -> Void)? = nil
  ) {
    if _symbols(options).contains("showHideTransitionViews") {
      old.isHidden = true
      new.isHidden = false
    } else {
      old.superview?.addSubview(new)
      old.removeFromSuperview()
    }
    _Animations.run(duration, 0, options, nil, completion)
  }

  static func performWithoutAnimation(_ changes: () -> Void) { changes() }
  static var areAnimationsEnabled: Bool { true }
  static func setAnimationsEnabled(_ enabled: Bool) {}
}

class UIViewPropertyAnimator: NSObject {
  private var animations: [() -> Void] = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  let duration: TimeInterval
  private(set) var isRunning = false
  var isReversed = false

  init(
    duration: TimeInterval = 0, curve: UIView.AnimationCurve = .linear, dampingRatio: CGFloat = 1,
    controlPoint1: CGPoint? = nil, controlPoint2: CGPoint? = nil, timingParameters: Any? = nil,
    animations: (() -> Void)? = nil
  ) {
    self.duration = duration
    if let animations { self.animations = [animations] }
  }

  @discardableResult
  static func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    let animator = UIViewPropertyAnimator(duration: duration, animations: animations)
    if let completion { animator.addCompletion(completion) }
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat = 0) {
    if isRunning { animation() } else { animations.append(animation) }
  }

  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    completions.append(completion)
  }

  func startAnimation(afterDelay delay: TimeInterval = 0) {
    isRunning = true
    _Animations.run(duration, delay, nil, pauseAnimation) { _ in self.finishAnimation(at: .end) }
  }

  func pauseAnimation() {
    let due = animations
    animations = []
    for animation in due { animation() }
  }

  func continueAnimation(withTimingParameters parameters: Any?, durationFactor: CGFloat) {
    startAnimation()
  }

  func stopAnimation(_ withoutFinishing: Bool) {
    isRunning = false
    animations = []
    if _mayBe(withoutFinishing) { completions = [] }
  }

  func finishAnimation(at position: UIViewAnimatingPosition) {
    let due = completions
    stopAnimation(true)
    for completion in due { completion(position) }
  }
}
