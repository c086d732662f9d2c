struct Spot: Hashable, Comparable, CustomStringConvertible {
  var x = 0
  var y = 0

  var description: String { "(\(x), \(y))" }

  static let origin = Spot()
  static func + (left: Spot, right: Spot) -> Spot { Spot(x: left.x + right.x, y: left.y + right.y) }
  static func += (left: inout Spot, right: Spot) { left = left + right }
  static prefix func - (spot: Spot) -> Spot { Spot(x: -spot.x, y: -spot.y) }
  static func < (left: Spot, right: Spot) -> Bool { (left.x, left.y) < (right.x, right.y) }

  mutating func reset() { self = .origin }
}

struct Board {
  var spots: [Spot] = []
  var names: [String: [Int]] = [:]

  subscript(row: Int, column: Int) -> Int {
    get { column == 0 ? spots[row].x : spots[row].y }
    set { if column == 0 { spots[row].x = newValue } else { spots[row].y = newValue } }
  }
}

enum Suit: String, CaseIterable {
  case hearts
  case spades = "S"
}

enum Rank: Int {
  case low = 1
  case middle, high
}

enum Urgency: Comparable { case idle, soon, now }

indirect enum Formula: Equatable {
  case number(Int)
  case sum(Formula, Formula)
  case scaled(Formula, by: Int)

  var value: Int {
    switch self {
    case .number(let value): value
    case .sum(let left, let right): left.value + right.value
    case .scaled(let inner, by: let factor): inner.value * factor
    }
  }
}

enum Lamp {
  case off, on
  mutating func flip() { self = self == .on ? .off : .on }
}

struct Toppings: OptionSet {
  let rawValue: Int
  static let cheese = Toppings(rawValue: 1 << 0)
  static let olives = Toppings(rawValue: 1 << 1)
  static let basil = Toppings(rawValue: 1 << 2)
  static let usual: Toppings = [.cheese, .basil]
}

struct Slug: ExpressibleByStringLiteral, Equatable {
  let text: String
  init(stringLiteral text: String) { self.text = text.lowercased() }
}

infix operator <+> : AdditionPrecedence
func <+> (left: String, right: String) -> String { left + " " + right }

func doubleInPlace(_ number: inout Int) { number *= 2 }

func runValues() {
  var spot = Spot(x: 1, y: 2)
  let before = spot
  spot += Spot(y: 5)
  print(
    before, spot, -spot, spot == before, spot > before, max(spot, before), [spot, .origin].sorted())
  spot.reset()
  var board = Board(spots: [spot, before])
  let saved = board
  board[1, 0] += 10
  board.spots[0].y = 4
  doubleInPlace(&board.spots[0].y)
  board.names["a", default: []].append(1)
  board.names["a"]?.append(2)
  print(board.spots, saved.spots, board.names, saved.names)
  print(Suit.allCases.map(\.rawValue), Suit(rawValue: "S") == .spades, Suit(rawValue: "x") == nil)
  print(Rank.high.rawValue, Rank(rawValue: 2)!, Urgency.idle < .now, [Urgency.now, .soon].min()!)
  let formula = Formula.scaled(.sum(.number(1), .number(2)), by: 4)
  print(
    formula.value, formula == .number(12), [1, 2].map(Formula.number) == [.number(1), .number(2)])
  var lamp = Lamp.off
  lamp.flip()
  print(lamp, "\(Suit.spades)")
  var toppings: Toppings = []
  toppings.insert(.olives)
  toppings.formUnion(.usual)
  toppings.remove(.cheese)
  print(
    toppings.rawValue, toppings.contains(.basil), toppings.contains([.basil, .cheese]),
    toppings == [.olives, .basil])
  let slug: Slug = "HeLLo"
  print(slug.text, slug == "hello", "a" <+> "b" <+> "c")
  var pair = (count: 1, name: "one")
  pair.count += 1
  var (left, right) = (pair.0, 7)
  (left, right) = (right, left)
  swap(&left, &right)
  print(pair.count, pair.1, left, right, pair == (2, "one"))
  print(Set([Spot(), .origin, before]).count, [before: "found"][Spot(x: 1, y: 2)] ?? "missing")
}
