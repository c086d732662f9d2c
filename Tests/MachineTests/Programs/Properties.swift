@propertyWrapper
struct Clamped {
  private var value: Int
  private let limit: Int
  private(set) var projectedValue = false

  init(wrappedValue: Int, to limit: Int) {
    self.limit = limit
    value = min(wrappedValue, limit)
  }

  var wrappedValue: Int {
    get { value }
    set {
      projectedValue = newValue > limit
      value = min(newValue, limit)
    }
  }
}

@propertyWrapper
final class Logged<Value> {
  var wrappedValue: Value { didSet { print("logged", wrappedValue) } }
  init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}

struct Address { var street = "High", number = 1 }

func announced(_ text: String) -> String {
  print("making", text)
  return text
}

final class Account {
  static let bank = announced("bank")
  let opened = announced("opened")
  lazy var statement = announced("statement")
  @Clamped(to: 10) var level = 20
  @Logged var tags = ["new"]
  var partner: Account?
  var address = Address() { didSet { print("moved from", oldValue.number, "to", address.number) } }

  var balance = 0 {
    willSet { print("will be", newValue) }
    didSet { if balance < 0 { balance = 0 } }
  }

  var doubled: Int {
    get { balance * 2 }
    set(total) { balance = total / 2 }
  }

  init() { balance = 5 }
}

@dynamicMemberLookup
struct Forwarder<Base> {
  var base: Base

  subscript<Part>(dynamicMember path: WritableKeyPath<Base, Part>) -> Part {
    get { base[keyPath: path] }
    set { base[keyPath: path] = newValue }
  }
}

@dynamicMemberLookup
struct Echo {
  subscript(dynamicMember name: String) -> String { name + name }
  func callAsFunction(_ times: Int) -> Int { times + 1 }
}

@resultBuilder
enum Lines {
  static func buildExpression(_ line: String) -> [String] { [line] }
  static func buildBlock(_ parts: [String]...) -> [String] { parts.flatMap { $0 } }
  static func buildOptional(_ part: [String]?) -> [String] { part ?? [] }
  static func buildArray(_ parts: [[String]]) -> [String] { parts.flatMap { $0 } }
}

func collectLines(@Lines _ content: () -> [String]) -> [String] { content() }

func runProperties() {
  let account = Account()
  print(account.statement, account.statement, Account.bank, Account.bank)
  account.balance -= 9
  account.doubled += 6
  print(account.balance, account.level, account.$level)
  account.level += 1
  print(account.level, account.$level)
  account.tags.append("old")
  account.address.number += 1
  account[keyPath: \.address.number] = 9
  let path = \Account.address
  print(account[keyPath: path].street, account[keyPath: \.partner?.balance] ?? -1)
  print([Address(), Address(street: "Low")].map(\.street), \Address.number == \Address.number)
  var forwarder = Forwarder(base: Address())
  forwarder.number += 2
  let echo = Echo()
  print(forwarder.number, forwarder.base.number, echo.ha, echo(1))
  let lines = collectLines {
    "top"
    if account.balance > 100 { "rich" }
    for row in 1...2 { "row \(row)" }
  }
  print(lines)
  print(Mirror(reflecting: Address()).children.map { "\($0.label ?? "")=\($0.value)" })
}
