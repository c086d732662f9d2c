protocol Route {}
enum ShopRoute: Route, Equatable {
  case list
  case item(Int)
}

protocol Routing: AnyObject {
  associatedtype Destination: Route
  func go(to destination: Destination)
}

final class AnyRouting<Destination: Route>: Routing {
  private let forward: (Destination) -> Void

  init<Base: Routing>(_ base: Base) where Base.Destination == Destination { forward = base.go(to:) }
  func go(to destination: Destination) { forward(destination) }
}

class BaseRouter<Destination: Route, Output>: Routing {
  var visited: [Destination] = []
  var onFinish: ((Output) -> Void)?

  func go(to destination: Destination) { visited.append(destination) }
}

final class ShopRouter: BaseRouter<ShopRoute, String> {
  override func go(to destination: ShopRoute) {
    super.go(to: destination)
    if case .item(let number) = destination { onFinish?("item \(number)") }
  }
}

protocol Reusable { static var reuseName: String { get } }
extension Reusable { static var reuseName: String { String(describing: self) } }
class Tile: Reusable { required init() {} }
final class WideTile: Tile {}

func dequeue<Wanted: Tile>(_ type: Wanted.Type = Wanted.self) -> Wanted {
  print("dequeue", Wanted.reuseName)
  return Wanted()
}

protocol Summable { var sum: Int { get } }
extension Int: Summable { var sum: Int { self } }
extension Array: Summable where Element: Summable { var sum: Int { reduce(0) { $0 + $1.sum } } }

enum Loading<Value> {
  case waiting
  case done(Value)

  func map<Other>(_ change: (Value) -> Other) -> Loading<Other> {
    if case .done(let value) = self { .done(change(value)) } else { .waiting }
  }
}

extension Loading: Equatable where Value: Equatable {}

struct SettingKey<Value> {
  let name: String
  let fallback: Value
}

extension SettingKey where Value == Int {
  static var volume: SettingKey { SettingKey(name: "volume", fallback: 5) }
}

struct SettingStore {
  var values: [String: Any] = [:]

  subscript<Value>(key: SettingKey<Value>) -> Value {
    get { values[key.name] as? Value ?? key.fallback }
    set { values[key.name] = newValue }
  }
}

protocol Configurable {}

extension Configurable where Self: AnyObject {
  func then(_ change: (Self) -> Void) -> Self {
    change(self)
    return self
  }
}

extension ShopRouter: Configurable {}

protocol Theme { var colour: String { get } }
struct DarkTheme: Theme { let colour = "black" }
extension Theme where Self == DarkTheme { static var dark: DarkTheme { DarkTheme() } }
func colour(of theme: some Theme) -> String { theme.colour }

func parsed(_ text: String) -> Int { text.count }
func parsed(_ text: String) -> String { text + text }
func kindOf<Value>(_ value: Value) -> String { "anything" }
func kindOf<Value: Summable>(_ value: Value) -> String { "summable" }

func runGenerics() {
  let router = ShopRouter().then { $0.onFinish = { print("finished", $0) } }
  let erased = AnyRouting(router)
  erased.go(to: .list)
  erased.go(to: .item(3))
  print(router.visited == [.list, .item(3)], router.visited.count)
  let wide: WideTile = dequeue()
  print(type(of: wide), type(of: dequeue(Tile.self)), type(of: dequeue() as WideTile))
  print(
    [[1, 2], [3]].sum, Loading.done(2).map { $0 + 1 } == .done(3), Loading<Int>.waiting == .waiting)
  var store = SettingStore()
  store[.volume] += 1
  print(store[.volume], store[SettingKey(name: "volume", fallback: "text")])
  print(colour(of: .dark))
  let (length, twice): (Int, String) = (parsed("ab"), parsed("ab"))
  print(length, twice)
  print(kindOf(1), kindOf("a"))
}
