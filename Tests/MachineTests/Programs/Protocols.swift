protocol Greeter {
  var name: String { get }
  static var language: String { get }
  init(name: String)
  func greeting() -> String
}

extension Greeter {
  static var language: String { "plain" }
  static func anonymous() -> Self { Self(name: "nobody") }
  func greeting() -> String { "hello \(name)" }
  func farewell() -> String { "bye from the extension" }
}

struct Porter: Greeter { let name: String }

struct Butler: Greeter, Equatable {
  static let language = "formal"
  let name: String
  func greeting() -> String { "good day \(name)" }
  func farewell() -> String { "bye from the butler" }
}

protocol Watcher: AnyObject { func noticed(_ event: String) }
protocol Resettable { mutating func reset() }
class Post { var place: String { "gate" } }

extension Watcher where Self: Post {
  func noticed(_ event: String) { print(event, "at the", place) }
}

final class Sentry: Post, Watcher {}

extension Int: Resettable {
  mutating func reset() { self = 0 }
  var squared: Int { self * self }
}

protocol Store {
  associatedtype Item
  var items: [Item] { get set }
}

extension Store {
  mutating func put(_ item: Item) { items.append(item) }
}

extension Store where Item: Comparable {
  var best: Item? { items.max() }
}

struct Pile<Item>: Store {
  var items: [Item] = []
  func converted<Other>(_ change: (Item) -> Other) -> Pile<Other> {
    Pile<Other>(items: items.map(change))
  }
}

final class Registry {
  private var makers: [String: () -> Any] = [:]
  func register<Service>(_ type: Service.Type, _ make: @escaping () -> Service) {
    makers["\(type)"] = make
  }
  func resolve<Service>() -> Service { makers["\(Service.self)"]!() as! Service }
}

final class Factory<Product: Greeter> {
  func make() -> Product { Product(name: Product.language) }
}

extension Optional where Wrapped == String {
  var orBlank: String { self ?? "blank" }
}

extension Array where Element == Int {
  var summary: String { "numbers" }
}

extension Array where Element == String {
  var summary: String { "words" }
}

func firstOf<Wanted>(_ type: Wanted.Type, in things: [Any]) -> Wanted? {
  things.lazy.compactMap { $0 as? Wanted }.first
}

func someGreeter() -> some Greeter { Porter(name: "opaque") }

func runProtocols() {
  let greeters: [any Greeter] = [
    Porter(name: "a"), Butler(name: "b"), Butler.anonymous(), someGreeter(),
  ]
  for greeter in greeters { print(greeter.greeting(), type(of: greeter).language) }
  let general: any Greeter = Butler(name: "c")
  let specific = Butler(name: "c")
  print(general.farewell())
  print(specific.farewell())
  let sentry = Sentry()
  weak var watcher: (any Watcher)? = sentry
  watcher?.noticed("noise")
  var number = 3.squared
  print(number, number as Any is any Resettable, "x" as Any is any Resettable)
  number.reset()
  var pile = Pile<Int>()
  pile.put(number)
  pile.put(8)
  print(pile.best ?? -1, pile.converted { "n\($0)" }.items)
  let registry = Registry()
  registry.register(Porter.self) { Porter(name: "registered") }
  registry.register(Int.self) { 42 }
  let porter: Porter = registry.resolve()
  print(porter.name, registry.resolve() as Int, Factory<Butler>().make().name)
  let missing: String? = nil
  print(missing.orBlank, Optional("there").orBlank)
  print([1].summary, ["a"].summary)
  let things: [Any] = [1, "two", 3.5, porter, sentry]
  print(
    firstOf(String.self, in: things) ?? "", firstOf(Double.self, in: things) ?? 0,
    firstOf(Bool.self, in: things) == nil)
  print(things.filter { $0 is any Greeter }.count, things.filter { $0 is Post & Watcher }.count)
}
