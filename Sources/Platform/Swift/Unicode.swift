// A character and a scalar are both strings.
typealias Character = String
typealias UnicodeScalar = Unicode.Scalar

enum Unicode {
  struct Scalar {
    init?(_ code: Any) { self = code is String ? code : _text(scalars: [code]) }
  }
}

enum UTF8 {}

extension String {
  var unicodeScalars: [String] { _scalars(self).map { _text(scalars: [$0]) } }
  var value: Int { _scalars(self)[0] }

  var utf16: [Int] {
    _scalars(self).flatMap {
      $0 < 0x10000 ? [$0] : [0xD800 + ($0 - 0x10000) >> 10, 0xDC00 + $0 & 0x3FF]
    }
  }

  var utf8: [Int] {
    _scalars(self).flatMap { scalar in
      if scalar < 0x80 { return [scalar] }
      let trailing = scalar < 0x800 ? 1 : (scalar < 0x10000 ? 2 : 3)
      let lead = [0xC0, 0xE0, 0xF0][trailing - 1] | scalar >> (6 * trailing)
      return [lead] + (0..<trailing).reversed().map { 0x80 | (scalar >> (6 * $0)) & 0x3F }
    }
  }

  var isASCII: Bool { value < 128 }
  var asciiValue: Int? { isASCII ? value : nil }
  var isUppercase: Bool { _lowercased(self) != self }
  var isLowercase: Bool { _uppercased(self) != self }
  var isLetter: Bool { isUppercase || isLowercase || (0x3040...0xD7AF).contains(value) }
  var isNumber: Bool { value >= 48 && value <= 57 }
  var isWholeNumber: Bool { isNumber }
  var wholeNumberValue: Int? { isNumber ? value - 48 : nil }
  var isHexDigit: Bool { hexDigitValue != nil }
  var hexDigitValue: Int? { Int(self, radix: 16) }
  var isNewline: Bool { value >= 10 && value <= 13 }
  var isWhitespace: Bool { self == " " || self == "\t" || isNewline }
  var isPunctuation: Bool { "!\"#%&'()*,-./:;?@[\\]_{}".contains(self) }
  var isSymbol: Bool { "$+<=>^`|~".contains(self) }
}

func _text(utf8 bytes: [Int]) -> String {
  if _isUnknown(bytes) { return _text(scalars: bytes) }
  var scalars: [Int] = []
  for byte in bytes {
    if _isUnknown(byte) { return _text(scalars: byte) }
    if byte & 0xC0 == 0x80 && !scalars.isEmpty {
      scalars[scalars.count - 1] = scalars.last << 6 | byte & 0x3F
    } else {
      scalars.append(byte < 0x80 ? byte : byte & (byte < 0xE0 ? 0x1F : (byte < 0xF0 ? 0x0F : 0x07)))
    }
  }
  return _text(scalars: scalars)
}
