typealias NSDate = Date

struct Date: Hashable, Comparable, Strideable, Codable, CustomStringConvertible, Sendable {
  var timeIntervalSince1970: Double

  init() { timeIntervalSince1970 = _input(Double.self, "now") }
  init(timeIntervalSince1970 seconds: Double) { timeIntervalSince1970 = seconds }
  init(timeIntervalSinceNow seconds: Double) { self = Date() + seconds }
  init(timeInterval seconds: Double, since date: Date) { self = date + seconds }
  init(timeIntervalSinceReferenceDate seconds: Double) {
    timeIntervalSince1970 = seconds + 978_307_200.0
  }

  static var now: Date { Date() }
  static var distantPast: Date { Date(timeIntervalSince1970: -62_135_769_600.0) }
  static var distantFuture: Date { Date(timeIntervalSince1970: 64_092_211_200.0) }
  static var timeIntervalSinceReferenceDate: Double { Date().timeIntervalSinceReferenceDate }

  var timeIntervalSinceReferenceDate: Double { timeIntervalSince1970 - 978_307_200.0 }
  var timeIntervalSinceNow: Double { timeIntervalSince(Date()) }
  var description: String { formatted() }

  static func + (date: Date, seconds: Double) -> Date {
    Date(timeIntervalSince1970: date.timeIntervalSince1970 + seconds)
  }

  static func - (date: Date, seconds: Double) -> Date { date + -seconds }

  static func < (left: Date, right: Date) -> Bool {
    left.timeIntervalSince1970 < right.timeIntervalSince1970
  }

  func timeIntervalSince(_ other: Date) -> Double {
    timeIntervalSince1970 - other.timeIntervalSince1970
  }

  func addingTimeInterval(_ seconds: Double) -> Date { self + seconds }
  func advanced(by seconds: Double) -> Date { self + seconds }
  func distance(to other: Date) -> Double { other.timeIntervalSince(self) }
  func compare(_ other: Date) -> ComparisonResult { _order(self, other) }
  func formatted(_ style: Any? = nil) -> String { _input(String.self, "date") }
  func formatted(date: Any, time: Any) -> String { formatted() }

  mutating func addTimeInterval(_ seconds: Double) { self = self + seconds }
}

enum ComparisonResult: Int {
  case orderedAscending = -1
  case orderedSame, orderedDescending
}

func _order<T: Comparable>(_ left: T, _ right: T) -> ComparisonResult {
  let isBefore = left < right
  if _isUnknown(isBefore) { return isBefore.order }
  return isBefore ? .orderedAscending : (left == right ? .orderedSame : .orderedDescending)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
func CFAbsoluteTimeGetCurrent() -> Double { Date.timeIntervalSinceReferenceDate }

// swift-format-ignore: AlwaysUseLowerCamelCase
func CACurrentMediaTime() -> Double { _input(Double.self, "now") }
