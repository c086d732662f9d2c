/// Writes a program that moves objects between variables, fields, values and closures, and prints
/// as each is freed. It always ends, never traps and does not depend on the order of a dictionary.
struct ProgramGenerator {
  private let name: String
  private var random: SeededRandom
  private var numbers = ["total"]
  private var objects = ["root"]
  private var declared = 0

  static func program(seed: Int) -> Program {
    var generator = ProgramGenerator(name: "Random\(seed)", random: SeededRandom(seed: seed))
    return Program(name: generator.name, source: generator.source())
  }

  private init(name: String, random: SeededRandom) {
    self.name = name
    self.random = random
  }

  private mutating func source() -> String {
    """
    final class \(name) {
      struct Pair {
        var object: \(name)?
        var number = 0
      }
      struct Stop: Error {}
      static var made = 0
      let id: Int
      var strong: \(name)?
      // The compiler frees a lone link last, in a loop. With two, fields go in order.
      var spare: \(name)?
      weak var loose: \(name)?
      var pair = Pair()
      var action: (() -> Void)?
      init() {
        \(name).made += 1
        id = \(name).made
      }
      deinit { print("free", id) }
      func show() { print("show", id, strong?.id ?? 0, loose?.id ?? 0, pair.number) }
      static func check(_ number: Int) throws { if number % 3 == 0 { throw Stop() } }
    }

    func run\(name)() {
    var total = 1
    var root: \(name)? = \(name)()
    var pair = \(name).Pair()
    var list: [\(name)] = []
    var table: [Int: \(name)] = [:]
    \(block(statements: 30, depth: 0))
    print(total, pair.number, list.map { $0.id }, table.keys.sorted())
    for key in table.keys.sorted() { table[key] = nil }
    }

    """
  }

  private mutating func block(statements: Int = 3, depth: Int) -> String {
    let outer = (numbers, objects)
    defer { (numbers, objects) = outer }
    return (0..<statements).map { _ in statement(depth: depth) }.joined(separator: "\n")
  }

  private mutating func statement(depth: Int) -> String {
    switch random.number(below: depth < 2 ? 10 : 7) {
    case 0, 1: declaration()
    case 2, 3, 4: move()
    case 5: use()
    case 6: closure()
    default: control(depth: depth + 1)
    }
  }

  private mutating func declaration() -> String {
    declared += 1
    let variable = "local\(declared)"
    if random.number(below: 3) == 0 {
      defer { numbers.append(variable) }
      return "var \(variable): Int = \(number())"
    }
    defer { objects.append(variable) }
    return "var \(variable): \(name)? = \(object())"
  }

  private mutating func move() -> String {
    let (target, value) = (random.pick(objects), object())
    return random.pick([
      "\(target) = \(value)", "\(target) = nil", "\(target)?.strong = \(value)",
      "\(target)?.loose = \(random.pick(objects))", "\(target)?.pair = pair",
      "pair.object = (\(value)) ?? nil",
      "pair = \(name).Pair(object: \(value), number: \(number()))",
      "table[\(number()) % 3] = \(value)", "list.append(\(name)())", "\(target) = list.popLast()",
      "\(random.pick(numbers)) = \(number())", "\(target)?.action = nil",
      "\(target)?.spare = \(value)",
    ])
  }

  private mutating func use() -> String {
    let target = random.pick(objects)
    return random.pick(["\(target)?.show()", "\(target)?.action?()", "print(\(number()))"])
  }

  private mutating func closure() -> String {
    let (owner, captured) = (random.pick(objects), random.pick(objects))
    let action = random.pick([
      "{ [weak \(captured)] in \(captured)?.show() }", "{ [\(captured)] in \(captured)?.show() }",
      "{ \(captured)?.show() }", "\(captured)?.show", "{ total = (total + 1) % 97 }",
    ])
    return "\(owner)?.action = \(action)"
  }

  private mutating func control(depth: Int) -> String {
    let (first, second) = (block(depth: depth), block(depth: depth))
    let value = number()
    return random.pick([
      "if \(value) % 2 == 0 {\n\(first)\n} else {\n\(second)\n}",
      "for round in 0..<3 {\n\(first)\nif round == \(value) % 4 { break }\n}",
      "if let bound = \(random.pick(objects)) {\n\(first)\nbound.show()\n}",
      "do {\ndefer { print(\"left\") }\n\(first)\ntry \(name).check(\(value))\n} catch {\n\(second)\n}",
      "switch \(value) {\ncase ..<20:\n\(first)\ndefault:\n\(second)\n}",
    ])
  }

  private mutating func object() -> String {
    let other = random.pick(objects)
    return random.pick([
      "\(name)()", "\(name)()", "\(name)()", "\(other)?.strong", "\(other)?.loose", "pair.object",
      "list.first", "table[\(random.number(below: 3))]", "\(other) ?? \(name)()",
    ])
  }

  private mutating func number() -> String {
    let operand = random.pick([
      "\(random.number(below: 50))", "list.count", "pair.number", "\(name).made",
    ])
    return "((\(random.pick(numbers)) \(random.pick(["+", "*", "^"])) \(operand)) % 97)"
  }
}
