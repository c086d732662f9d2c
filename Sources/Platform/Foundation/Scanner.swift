class Scanner: NSObject {
  let string: String
  var scanLocation: Int = 0
  var charactersToBeSkipped: CharacterSet? = .whitespacesAndNewlines

  init(string: String) { self.string = string }

  var isAtEnd: Bool { _isUnknown(string) || _rest() == "" }

  var currentIndex: Int {
    get { scanLocation }
    set { scanLocation = newValue }
  }

  func scanHexInt32(_ result: inout Int) -> Bool { scanHexInt64(&result) }

  func scanHexInt64(_ result: inout Int) -> Bool {
    if _isUnknown(string) { return string.isHexadecimal }
    scanString("0x")
    guard let number = Int(_take { $0.isHexDigit } ?? "", radix: 16) else { return false }
    result = number
    return true
  }

  func scanInt() -> Int? { _toInt(_take { $0.isNumber || $0 == "-" }) }
  func scanDouble() -> Double? { _toDouble(_take { $0.isNumber || $0 == "-" || $0 == "." }) }
  func scanCharacters(from set: CharacterSet) -> String? { _take { set.contains($0) } }
  func scanUpToCharacters(from set: CharacterSet) -> String? { _take { !set.contains($0) } }

  func scanString(_ wanted: String) -> String? {
    _isUnknown(string) ? string.scanned : _advance(over: _rest().hasPrefix(wanted) ? wanted : "")
  }

  func scanUpToString(_ end: String) -> String? {
    _isUnknown(string) ? string.scanned : _advance(over: _split(_rest(), end)[0])
  }

  func _take(_ belongs: (String) -> Bool) -> String? {
    _isUnknown(string) ? string.scanned : _advance(over: _rest().prefix(while: belongs))
  }

  func _rest() -> String {
    let rest = string.dropFirst(scanLocation).drop { charactersToBeSkipped?.contains($0) == true }
    scanLocation = string.count - rest.count
    return rest
  }

  func _advance(over text: String) -> String? {
    scanLocation += text.count
    return text == "" ? nil : text
  }
}
