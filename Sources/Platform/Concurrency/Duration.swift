struct Duration: Hashable, Comparable, Sendable {
  let _seconds: Double

  static var zero: Duration { Duration(_seconds: 0.0) }

  static func seconds(_ count: Double) -> Duration { Duration(_seconds: _toDouble(count)) }
  static func milliseconds(_ count: Double) -> Duration { seconds(_toDouble(count) / 1e3) }
  static func microseconds(_ count: Double) -> Duration { seconds(_toDouble(count) / 1e6) }
  static func nanoseconds(_ count: Double) -> Duration { seconds(_toDouble(count) / 1e9) }

  static func < (left: Duration, right: Duration) -> Bool { left._seconds < right._seconds }
  static func + (left: Duration, right: Duration) -> Duration {
    seconds(left._seconds + right._seconds)
  }
  static func - (left: Duration, right: Duration) -> Duration {
    seconds(left._seconds - right._seconds)
  }
  static func * (left: Duration, times: Double) -> Duration {
    seconds(left._seconds * _toDouble(times))
  }
}

typealias SuspendingClock = ContinuousClock

struct ContinuousClock: _DecidedOutside {
  static var now: DispatchTime { DispatchTime.now() }
  var now: DispatchTime { DispatchTime.now() }

  func sleep(for duration: Duration, tolerance: Any? = nil) async throws {
    try await Task.sleep(for: duration)
  }

  func sleep(until deadline: Any, tolerance: Any? = nil) async throws {
    try await Task.sleep(until: deadline)
  }
}
