protocol DispatchSourceProtocol {}
protocol DispatchSourceTimer: DispatchSourceProtocol {}
protocol DispatchSourceFileSystemObject: DispatchSourceProtocol {}
protocol DispatchSourceMemoryPressure: DispatchSourceProtocol {}

/// Holds its handlers until it is cancelled. Nothing else holds it, and freeing it stops it.
class DispatchSource: NSObject, DispatchSourceTimer, DispatchSourceFileSystemObject,
  DispatchSourceMemoryPressure
{
  var eventHandler: (() -> Void)?
  var cancelHandler: (() -> Void)?
  var isCancelled: Bool = false
  var _isActive: Bool = false
  var _repeats: Bool = true
  var _firstDelay: Double?
  var _waiting: _Waiting?

  deinit { _waiting?.cancel() }

  static func makeTimerSource(flags: Any = [], queue: DispatchQueue? = nil) -> DispatchSource {
    let source = DispatchSource()
    source._repeats = false
    return source
  }

  static func makeFileSystemObjectSource(fileDescriptor: Int, eventMask: Any, queue: Any? = nil)
    -> DispatchSource
  { DispatchSource() }

  static func makeMemoryPressureSource(eventMask: Any, queue: Any? = nil) -> DispatchSource {
    DispatchSource()
  }

  func setEventHandler(qos: Any? = nil, flags: Any = [], handler: Any?) {
    eventHandler = _block(handler)
  }

  func setCancelHandler(qos: Any? = nil, flags: Any = [], handler: Any?) {
    cancelHandler = _block(handler)
  }

  func schedule(deadline: DispatchTime, repeating interval: Any = .never, leeway: Any? = nil) {
    _firstDelay = _delay(deadline._seconds)
    _repeats = _delay(_secondsIn(interval)) < Double.infinity
    _update(isActive: _isActive)
  }

  func schedule(wallDeadline: DispatchTime, repeating interval: Any = .never, leeway: Any? = nil) {
    schedule(deadline: wallDeadline, repeating: interval)
  }

  func activate() { _update(isActive: true) }
  func resume() { _update(isActive: true) }
  func suspend() { _update(isActive: false) }

  func cancel() {
    isCancelled = true
    _update(isActive: false)
    if let handler = cancelHandler { _Loop.enqueue(handler) }
    (eventHandler, cancelHandler) = (nil, nil)
  }

  func _update(isActive: Bool) {
    _isActive = isActive
    _waiting?.cancel()
    _waiting = nil
    guard isActive && !isCancelled else { return }
    let fire: () -> Void = { [weak self] in
      self?._firstDelay = nil
      self?.eventHandler?()
    }
    if _repeats {
      _waiting = _Later.repeating(nil, fire)
    } else if let delay = _firstDelay {
      _waiting = _Later.after(delay, nil, fire)
    }
  }
}
