// swift-format-ignore-file: AlwaysUseLowerCamelCase

typealias DispatchWallTime = DispatchTime

let NSEC_PER_SEC: Int = 1_000_000_000
let NSEC_PER_MSEC: Int = 1_000_000
let USEC_PER_SEC: Int = 1_000_000

/// A time is kept as its distance from the moment when it was made.
struct DispatchTime: Comparable {
  let _seconds: Double

  static var distantFuture: DispatchTime { DispatchTime(_seconds: .infinity) }

  var uptimeNanoseconds: Int { _input(Int.self, "now") }
  var rawValue: Int { uptimeNanoseconds }

  static func now() -> DispatchTime { DispatchTime(_seconds: 0.0) }
  static func < (left: DispatchTime, right: DispatchTime) -> Bool { _input(Bool.self, "isEarlier") }

  static func + (time: DispatchTime, interval: Any) -> DispatchTime {
    DispatchTime(_seconds: time._seconds + _secondsIn(interval))
  }

  static func - (time: DispatchTime, interval: Any) -> DispatchTime {
    DispatchTime(_seconds: time._seconds - _secondsIn(interval))
  }

  func advanced(by interval: Any) -> DispatchTime { self + interval }
}

enum DispatchTimeInterval: Equatable {
  case seconds(Int)
  case milliseconds(Int)
  case microseconds(Int)
  case nanoseconds(Int)
  case never
}

enum DispatchTimeoutResult { case success, timedOut }

/// The length of a number of seconds, a `Duration`, or an interval such as `.milliseconds(5)`.
func _secondsIn(_ interval: Any) -> Double {
  if _isUnknown(interval) || interval is _Number { return _toDouble(interval) }
  if let duration = interval as? Duration { return duration._seconds }
  switch interval {
  case .seconds(let count): return _toDouble(count)
  case .milliseconds(let count): return _toDouble(count) / 1e3
  case .microseconds(let count): return _toDouble(count) / 1e6
  case .nanoseconds(let count): return _toDouble(count) / 1e9
  case .zero: return 0.0
  default: return Double.infinity
  }
}

/// An unknown delay is long enough for a user to act in.
func _delay(_ seconds: Double) -> Double { _isUnknown(seconds) ? 1.0 : seconds }
