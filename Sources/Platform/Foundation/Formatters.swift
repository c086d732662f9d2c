// The user's region and the clock decide what these give, so all of it is input.

protocol _DecidedOutside {}

extension _DecidedOutside {
  func _unknownMember(_ name: String, _ labels: [String], _ arguments: [Any?]) -> Any {
    for argument in arguments where _isClosure(argument) {
      _unknownCallback(_typeName(self) + "." + name, argument)
    }
    return _input(Any.self, name)
  }
}

@dynamicMemberLookup
protocol _RegionalSetting: _DecidedOutside, Hashable {}

extension _RegionalSetting {
  static var current: Self { Self(identifier: _input(String.self, _typeName(Self.self))) }
  static var autoupdatingCurrent: Self { current }

  subscript(dynamicMember name: String) -> Any {
    get { _input(Any.self, name) }
    set {}
  }
}

typealias NSLocale = Locale
typealias NSCalendar = Calendar
typealias NSTimeZone = TimeZone

struct Locale: _RegionalSetting {
  let identifier: String

  static var preferredLanguages: [String] { _input([String].self, "preferredLanguages") }
}

struct Calendar: _RegionalSetting {
  let identifier: Any

  func dateComponents(_ units: Any, from start: Date, to end: Date? = nil) -> DateComponents {
    DateComponents()
  }

  // Any date has these, so they are never nil.
  func startOfDay(for date: Date) -> Date {
    Date(timeIntervalSince1970: _input(Double.self, "day"))
  }
  func date(from components: Any) -> Date? { startOfDay(for: Date()) }
  func date(
    byAdding components: Any, value: Int = 0, to date: Date, wrappingComponents: Bool = false
  ) -> Date? {
    startOfDay(for: date)
  }
}

struct TimeZone: _RegionalSetting {
  let identifier: String
}

extension TimeZone {
  init?(abbreviation: String) { identifier = abbreviation }
  init?(secondsFromGMT: Int) { identifier = "GMT\(secondsFromGMT)" }
}

class Formatter: NSObject, _DecidedOutside {
  func string(from value: Any) -> String { _input(String.self, _typeName(self)) }
  func string(for value: Any?) -> String? { string(from: value) }
}

class DateFormatter: Formatter {
  static func localizedString(from date: Date, dateStyle: Any, timeStyle: Any) -> String {
    date.formatted()
  }

  static func dateFormat(fromTemplate template: String, options: Int, locale: Locale?) -> String? {
    template
  }

  func date(from text: String) -> Date? { _input(Date?.self, "parsed date") }
}

class NumberFormatter: Formatter {
  static func localizedString(from value: Any, number style: Any) -> String { _describe(value) }

  func number(from text: String) -> NSNumber? { _toDouble(text) }
}

class ByteCountFormatter: Formatter {
  static func string(fromByteCount count: Int, countStyle: Any) -> String { "\(count) bytes" }
}

class ISO8601DateFormatter: DateFormatter {}
class DateComponentsFormatter: Formatter {}
class DateIntervalFormatter: Formatter {}
class RelativeDateTimeFormatter: Formatter {}
class MeasurementFormatter: Formatter {}
class ListFormatter: Formatter {}
class PersonNameComponentsFormatter: Formatter {}

/// Its parts are inputs, and are never nil.
@dynamicMemberLookup
struct DateComponents {
  subscript(dynamicMember name: String) -> Any {
    get { name == "date" ? Date() : _input(Int.self, name) }
    set {}
  }
}
