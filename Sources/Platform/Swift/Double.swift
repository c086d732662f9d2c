protocol FloatingPoint: SignedNumeric, Strideable, Hashable {}
protocol BinaryFloatingPoint: FloatingPoint, ExpressibleByFloatLiteral {}

typealias Float = Double
typealias Float32 = Double
typealias Float64 = Double
typealias CGFloat = Double
typealias TimeInterval = Double
typealias CFTimeInterval = Double
typealias FloatLiteralType = Double

enum FloatingPointRoundingRule {
  case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero
}

struct Double: _Number, BinaryFloatingPoint {
  static var zero: Double { 0.0 }
  static var pi: Double { 3.141592653589793 }
  static var infinity: Double { 1.0 / 0.0 }
  static var nan: Double { 0.0 / 0.0 }
  static var ulpOfOne: Double { 2.220446049250313e-16 }
  static var greatestFiniteMagnitude: Double { 1.7976931348623157e308 }
  static var leastNormalMagnitude: Double { 2.2250738585072014e-308 }
  static var leastNonzeroMagnitude: Double { 5e-324 }

  init() { self = 0.0 }
  init(floatLiteral value: Double) { self = value }
  init(integerLiteral value: Int) { self = _toDouble(value) }
  init(truncating value: Any) { self = _toDouble(value) }
  init?(exactly value: Any) { self = _toDouble(value) }

  init?(_ value: Any) {
    let number = _toDouble(value)
    if _isNil(number) { return nil }
    self = number
  }

  var isNaN: Bool { !(self <= 0.0 || self > 0.0) }
  var isInfinite: Bool { magnitude == Double.infinity }
  var isFinite: Bool { magnitude < Double.infinity }
  var isNormal: Bool { isFinite && self != 0.0 }
  var isZero: Bool { self == 0.0 }
  var sign: FloatingPointSign { self < 0.0 ? .minus : .plus }

  func squareRoot() -> Double { _math("sqrt", self, 0.0) }
  func truncatingRemainder(dividingBy other: Double) -> Double { _math("fmod", self, other) }
  func remainder(dividingBy other: Double) -> Double {
    self - other * (self / other).rounded(.toNearestOrEven)
  }

  func isEqual(to other: Double) -> Bool { self == other }
  func isLessThanOrEqualTo(_ other: Double) -> Bool { self <= other }
  func isLess(than other: Double) -> Bool { self < other }

  mutating func round(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) {
    self = rounded(rule)
  }

  func rounded(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Double {
    switch rule {
    case .toNearestOrAwayFromZero: return _math("round", self, 0.0)
    case .up: return _math("ceil", self, 0.0)
    case .down: return _math("floor", self, 0.0)
    case .towardZero: return _math("trunc", self, 0.0)
    case .awayFromZero: return _math(self < 0.0 ? "floor" : "ceil", self, 0.0)
    case .toNearestOrEven:
      let isTie = _math("fmod", magnitude, 1.0) == 0.5
      return isTie ? 2.0 * _math("round", self / 2.0, 0.0) : _math("round", self, 0.0)
    }
  }

  static func random(in range: any RangeExpression, using generator: Any? = nil) -> Double {
    _input(Double.self, "random")
  }
}

enum FloatingPointSign { case plus, minus }
