import FlowNavigation

/// Stands in for an app's UIKit: it names the controllers, and writes down its instructions.
struct Host {
  var state = NavigationState()
  private var names: [ViewID: String] = [:]
  /// How often the transitions hold each controller.
  private(set) var holds: [ViewID: Int] = [:]

  /// A visible window whose root is the stack `nav`, with the screen `a` on it, at rest.
  init() {
    let (window, nav) = (makeWindow("window"), make("nav", .stack))
    let a = make("a")
    edit(nav, .push(a))
    with { _ = $0.setRoot(nav, of: window) }
    settle()
  }

  /// Each name that has not been made yet is a screen.
  subscript(name: String) -> ViewID {
    mutating get { names.first { $0.value == name }?.key ?? make(name) }
  }

  mutating func make(_ name: String, _ kind: ViewKind = .screen) -> ViewID {
    let id = with { $0.create(kind) } ?? .gone
    names[id] = name
    return id
  }

  mutating func makeWindow(_ name: String) -> ViewID {
    let id = with { $0.createWindow() } ?? .gone
    names[id] = name
    with { $0.setHidden(false, id) }
    return id
  }

  mutating func with<Result>(_ body: (inout Controllers) -> Result) -> Result {
    state.update { body(&$0.controllers) }
  }

  /// Calls a command or a question with the controller of that name.
  @discardableResult
  mutating func on<Result>(_ name: String, _ body: (inout Controllers, ViewID) -> Result) -> Result
  {
    let id = self[name]
    return with { body(&$0, id) }
  }

  mutating func ask(_ name: String, _ body: (inout Controllers, ViewID) -> ViewID?) -> String? {
    on(name, body).flatMap { names[$0] }
  }

  mutating func list(_ name: String, _ body: (inout Controllers, ViewID) -> [ViewID]) -> String {
    on(name, body).compactMap { names[$0] }.joined(separator: " ")
  }

  mutating func children(of name: String) -> String { list(name) { $0.children(of: $1) } }

  mutating func visible() -> String { list("window") { $0.visibleViews(in: $1) } }

  @discardableResult
  mutating func edit(_ container: ViewID, _ edit: ContainerEdit) -> NavigationFault? {
    state.update { $0.edit(container, edit, isAnimated: true) }
  }

  @discardableResult
  mutating func push(_ name: String, on stack: String = "nav") -> NavigationFault? {
    edit(self[stack], .push(self[name]))
  }

  @discardableResult
  mutating func set(_ container: String, _ children: String...) -> NavigationFault? {
    var views: [ViewID] = []
    for child in children { views.append(self[child]) }
    return edit(self[container], .replace(views))
  }

  @discardableResult
  mutating func present(_ name: String, _ style: Layer.Style = .sheet, from caller: String = "a")
    -> NavigationFault?
  {
    let view = self[name]
    return on(caller) { $0.present(view, as: style, from: $1) }
  }

  @discardableResult
  mutating func setRoot(_ name: String, of window: String = "window") -> NavigationFault? {
    let view = self[name]
    return on(window) { $0.setRoot(view, of: $1) }
  }

  /// Carries out every instruction, and returns those that the app's code hears, and `release`.
  @discardableResult
  mutating func settle(_ handler: (inout Host, String) -> Void = { _, _ in }) -> String {
    var heard: [String] = []
    while let next = state.update({ $0.nextInstruction(runsRounds: true) }) {
      if next.kind == .keep { holds[next.view, default: 0] += 1 }
      if next.kind == .release { holds[next.view, default: 0] -= 1 }
      if [.keep, .children, .presents].contains(next.kind) { continue }
      let arguments = [next.other, next.from].compactMap { $0.flatMap { names[$0] } }
      let text =
        "\(names[next.view] ?? String(next.token)).\(next.kind)"
        + (arguments.isEmpty ? "" : "(\(arguments.joined(separator: ",")))")
      heard.append(text)
      handler(&self, text)
    }
    return heard.joined(separator: " ")
  }
}
