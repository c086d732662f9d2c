typealias NSUUID = UUID

struct UUID: Hashable, Comparable, Codable, CustomStringConvertible, Sendable {
  let uuidString: String

  init() { uuidString = "00000000-0000-4000-8000-\(100_000_000_000 + _freshNumber())" }

  init?(uuidString text: String) {
    if !_isUnknown(text) && _split(text, "-").map({ $0.count }) != [8, 4, 4, 4, 12] { return nil }
    uuidString = _uppercased(text)
  }

  var description: String { uuidString }

  static func < (left: UUID, right: UUID) -> Bool { left.uuidString < right.uuidString }
}
