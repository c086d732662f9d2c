extension String {
  init(format: String, _ arguments: Any?...) { self = _formatted(format, arguments) }
  init(format: String, arguments: [Any?]) { self = _formatted(format, arguments) }
  init(format: String, locale: Locale?, _ arguments: Any?...) {
    self = _formatted(format, arguments)
  }
  init(format: String, locale: Locale?, arguments: [Any?]) { self = _formatted(format, arguments) }

  static func localizedStringWithFormat(_ format: String, _ arguments: Any?...) -> String {
    _formatted(format, arguments)
  }
}

func _formatted(_ format: String, _ arguments: [Any?]) -> String {
  if _isUnknown(format) { return format }
  var upcoming = 0
  let runs = _split(format, "%%").map { run in
    let pieces = _split(run, "%")
    var text = pieces.first ?? ""
    for piece in pieces.dropFirst() {
      var flags = piece.prefix { "0123456789.$-+lhzq".contains($0) }
      let rest = piece.dropFirst(flags.count)
      if let afterPosition = _cutTail(&flags, at: "$") {
        upcoming = (_toInt(flags) ?? 1) - 1
        flags = afterPosition
      }
      let argument = upcoming < arguments.count ? arguments[upcoming] : ""
      text = text + _converted(argument, flags.filter { !$0.isLetter }, rest.prefix(1))
      text = text + rest.dropFirst()
      upcoming += 1
    }
    return text
  }
  return _joined(runs, "%")
}

func _converted(_ value: Any?, _ flags: String, _ conversion: String) -> String {
  if _isUnknown(value) { return _describe(value) }
  var width = flags
  let precision = _cutTail(&width, at: ".")
  var text = _description(value)
  if conversion == "f" && value is _Number && _toDouble(value).magnitude < 1e12 {
    text = _fixedPoint(_toDouble(value), places: precision == nil ? 6 : _toInt(precision) ?? 0)
  } else if _lowercased(conversion) == "x" && value is Int {
    text = String(value, radix: 16, uppercase: conversion == "X")
  }
  let missing = max(0, abs(_toInt(width) ?? 0) - text.count)
  let padding = String(repeating: width.hasPrefix("0") ? "0" : " ", count: missing)
  return width.hasPrefix("-") ? text + padding : padding + text
}

func _fixedPoint(_ number: Double, places: Int) -> String {
  let scaled = (number.magnitude * pow(10.0, _toDouble(places))).rounded(.toNearestOrEven)
  var digits = "\(_toInt(scaled))"
  digits = String(repeating: "0", count: max(0, places + 1 - digits.count)) + digits
  let fraction = places == 0 ? "" : "." + digits.suffix(places)
  return (number < 0.0 ? "-" : "") + digits.dropLast(places) + fraction
}

class NSAttributedString: NSObject {
  var string: String = ""

  init(string: String = "", attributes: Any? = nil) { self.string = string }
  init(attributedString other: NSAttributedString) { string = other.string }

  init(data: Data, options: Any = [:], documentAttributes: Any?) throws {
    string = _text(utf8: data._bytes)
  }

  var length: Int { string.count }

  func enumerateAttribute(
    _ name: Any, in range: NSRange, options: Any = [], using body: (Any?, NSRange, Any) -> Void
  ) {
    _enumerate([range]) { body(_guess(Any?.self, "an attribute"), $0, $1) }
  }

  func enumerateAttributes(
    in range: NSRange, options: Any = [], using body: (Any, NSRange, Any) -> Void
  ) {
    _enumerate([range]) { body(_guess([AnyHashable: Any].self, "attributes"), $0, $1) }
  }

  override func copy() -> Any { NSMutableAttributedString(string: string) }
}

class NSMutableAttributedString: NSAttributedString {
  func append(_ other: NSAttributedString) { string = string + other.string }
  func addAttribute(_ name: Any, value: Any, range: NSRange) {}
  func addAttributes(_ attributes: Any, range: NSRange) {}
  func setAttributes(_ attributes: Any?, range: NSRange) {}
}
