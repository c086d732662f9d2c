final class DispatchSpecificKey<Value> {}

class DispatchQueue: NSObject {
  static let main = DispatchQueue(label: "com.apple.main-thread")
  static let _global = DispatchQueue(label: "com.apple.root.default-qos", attributes: .concurrent)
  /// Nil on the main queue.
  static var _current: DispatchQueue?

  let label: String
  var _specifics: [Int: Any]?
  let _isSerial: Bool
  /// Whether it is serial and in the middle of a block, so that no other can start.
  var _isBusy: Bool = false

  init(
    label: String, qos: Any? = nil, attributes: Any = [], autoreleaseFrequency: Any? = nil,
    target: DispatchQueue? = nil
  ) {
    self.label = label
    _isSerial = !_hasOption(attributes, "concurrent")
  }

  static func global(qos: Any? = nil) -> DispatchQueue { _global }

  static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
    for iteration in 0..<iterations { work(iteration) }
  }

  static func getSpecific<Value>(key: DispatchSpecificKey<Value>) -> Value? {
    (_current ?? main).getSpecific(key: key)
  }

  func getSpecific<Value>(key: DispatchSpecificKey<Value>) -> Value? { _specifics?[_identity(key)] }

  func setSpecific<Value>(key: DispatchSpecificKey<Value>, value: Value?) {
    if _specifics == nil { _specifics = [:] }
    _specifics[_identity(key)] = value
  }

  func async(group: DispatchGroup? = nil, qos: Any? = nil, flags: Any = [], execute work: Any) {
    if !_isNil(group) {
      group.enter()
      return async {
        _block(work)()
        group.leave()
      }
    }
    if self === DispatchQueue.main { return _Loop.enqueue(_block(work)) }
    let job = _Job(on: self, block: _block(work))
    _Loop.enqueue { job.run() }
  }

  func asyncAfter(deadline: DispatchTime, qos: Any? = nil, flags: Any = [], execute work: Any) {
    let block = _block(work)
    _Later.after(
      _delay(deadline._seconds), nil,
      self === DispatchQueue.main ? block : { self._runAsCurrent(block) })
  }

  func asyncAfter(wallDeadline: DispatchTime, qos: Any? = nil, flags: Any = [], execute work: Any) {
    asyncAfter(deadline: wallDeadline, execute: work)
  }

  /// What was queued earlier comes first.
  func sync<Output>(flags: Any = [], execute work: Any) rethrows -> Output {
    if !_isBusy && self !== DispatchQueue._current && self !== DispatchQueue._global {
      for job in _Backlog.jobs where job.queue === self { job.run() }
    }
    return try _runAsCurrent(_block(work))
  }

  func asyncAndWait<Output>(execute work: Any) rethrows -> Output { try sync(execute: work) }
  func activate() {}

  func _runAsCurrent(_ work: () throws -> Any) rethrows -> Any {
    let (outer, wasBusy) = (DispatchQueue._current, _isBusy)
    _isBusy = _isSerial
    DispatchQueue._current = self === DispatchQueue.main ? nil : self
    defer { (DispatchQueue._current, _isBusy) = (outer, wasBusy) }
    return try work()
  }
}

/// A closure or a work item, as a closure.
func _block(_ work: Any) -> Any {
  !_isUnknown(work) && work is DispatchWorkItem ? { work.perform() } : work
}

func dispatchPrecondition(condition: @autoclosure () -> Any) {}
