final class Observed<Value> {
  private var listeners: [Int: (Value) -> Void] = [:]
  var value: Value { didSet { for key in listeners.keys.sorted() { listeners[key]?(value) } } }

  init(_ value: Value) { self.value = value }

  func bind<Owner: AnyObject>(_ owner: Owner, _ listener: @escaping (Owner, Value) -> Void)
    -> Ticket
  {
    let key = listeners.count
    listeners[key] = { [weak owner] value in owner.map { listener($0, value) } }
    return Ticket { [weak self] in self?.listeners[key] = nil }
  }
}

final class Ticket {
  private let end: () -> Void
  init(_ end: @escaping () -> Void) { self.end = end }
  deinit { end() }
}

protocol Flow: AnyObject {
  var children: [any Flow] { get set }
  var onDone: (() -> Void)? { get set }
}

extension Flow {
  func adopt(_ child: any Flow) {
    children.append(child)
    child.onDone = { [weak self, unowned child] in self?.children.removeAll { $0 === child } }
  }
}

final class NamedFlow: Flow, Hashable {
  let name: String
  var children: [any Flow] = []
  var onDone: (() -> Void)?
  var partner: NamedFlow!

  init(_ name: String = #function) { self.name = name }
  deinit { print("free", name) }

  static func == (left: NamedFlow, right: NamedFlow) -> Bool { left.name == right.name }
  func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

struct Faint<Object: AnyObject> { weak var object: Object? }

struct Callbacks {
  var onTap: () -> Void = {}
  var onText: ((String) -> String)?
}

struct Tally {
  private(set) var count = 0
  let note: Observed<String>

  var text: String {
    get { note.value }
    nonmutating set { note.value = newValue }
  }

  mutating func bump() -> Int {
    defer { count += 1 }
    return count
  }
}

func fetch(tries: Int = 1, success: (Int) -> Void, failure: ((String) -> Void)? = nil) {
  if tries > 0 { success(tries) } else { failure?("no tries") }
}

func useBindings() {
  let observed = Observed(0)
  var owner: NamedFlow? = NamedFlow("owner")
  var ticket: Ticket? = observed.bind(owner!) { print($0.name, $1) }
  observed.value += 1
  ticket = nil
  observed.value += 1
  ticket = observed.bind(owner!) { owner, value in print("again", owner.name, value) }
  observed.value += 1
  owner = nil
  observed.value += 1
}

func useFlows() {
  let parent = NamedFlow()
  parent.adopt(NamedFlow("first"))
  parent.adopt(NamedFlow("second"))
  let faint = parent.children.map { Faint(object: $0 as? NamedFlow) }
  parent.children.first?.onDone?()
  print(faint.compactMap(\.object?.name), parent.partner == nil, parent.partner?.name ?? "alone")
  parent.partner = NamedFlow("partner")
  var flows: Set = [parent.partner!]
  print(flows.insert(NamedFlow("partner")).inserted, parent.partner.name)
}

func runIdioms() {
  useBindings()
  useFlows()
  var callbacks = Callbacks()
  callbacks.onText = { $0 + "?" }
  callbacks.onTap()
  print(callbacks.onText?("why") ?? "")
  var tally = Tally(note: Observed("a"))
  let frozen = tally
  frozen.text += "b"
  print(tally.bump(), tally.bump(), frozen.count, tally.text)
  fetch { print("success", $0) }
  fetch(tries: 0) { _ in
    print("not this")
  } failure: {
    print($0)
  }
  var grid = [[0, 0], [0, 0]]
  for row in grid.indices { grid[row][row] += row + 1 }
  var optionals: [Int?] = [1, nil]
  optionals[1] = optionals[0].map { $0 * 2 }
  print(grid, optionals.compactMap { $0 }, [(1, "a"), (0, "b")].sorted { $0.0 < $1.0 }.map { $1 })
}
