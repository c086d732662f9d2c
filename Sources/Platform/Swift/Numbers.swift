protocol AdditiveArithmetic: Equatable {}
protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral {}
protocol SignedNumeric: Numeric {}
protocol Strideable: Comparable {
  associatedtype Stride
}

protocol _Number: SignedNumeric, Strideable, Hashable, Codable, LosslessStringConvertible, CVarArg,
  Sendable
{}

extension _Number {
  var description: String { _describe(self) }
  var magnitude: Self { self < 0 ? -self : self }

  mutating func negate() { self = -self }
  func advanced(by distance: Self) -> Self { self + distance }
  func distance(to other: Self) -> Self { other - self }
}

func abs<T: SignedNumeric>(_ value: T) -> T { _isUnknown(value) ? value : value.magnitude }
func numericCast<T, U>(_ value: T) -> U { value }

struct Bool: Hashable, Codable, LosslessStringConvertible, ExpressibleByBooleanLiteral, Sendable {
  init() { self = false }
  init(booleanLiteral value: Bool) { self = value }
  init(truncating number: Any) { self = number.boolValue }

  init?(_ value: Any) {
    if _isUnknown(value) || value is Bool {
      self = value
    } else if value == "true" || value == "false" {
      self = value == "true"
    } else {
      return nil
    }
  }

  var description: String { self ? "true" : "false" }

  mutating func toggle() { self = !self }
  static func random() -> Bool { _choose("random", ["true", "false"]) == 0 }
}
