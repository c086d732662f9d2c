import FlowLanguage

extension FlowMap {
  var diagram: Diagram {
    let settings = fixed.map(program.words(for:)).joined(separator: " ")
    var layout = FlowLayout(
      program: program,
      diagram: Diagram(
        title: program.fileName + (settings.isEmpty ? "" : " with \(settings)"),
        key: "A panel is a coordinator and its screens. A plain arrow pushes, a dashed one "
          + "presents, and a purple one starts a coordinator."))
    layout.place(types, with: transitions)
    layout.connect(transitions)
    return layout.diagram
  }
}

/// Gives each coordinator a panel with its own copy of the screens that it shows, since what a
/// screen's action does depends on its delegate.
private struct FlowLayout {
  private struct Spot: Hashable {
    var type: TypeID
    /// The coordinator whose panel it is in.
    var panel: TypeID?
  }

  private struct Ends: Hashable {
    var from: Int
    var to: Int
    var style: Diagram.Arrow.Style
  }

  private static let mostCauses = 4
  private static let labelWidth = 26

  let program: Program
  var diagram: Diagram
  private var nodes: [Spot: Int] = [:]
  private var groups: [TypeID: Int] = [:]
  /// Where each screen first appears, which is where the arrows of its own code begin.
  private var homes: [TypeID: Spot] = [:]

  init(program: Program, diagram: Diagram) {
    self.program = program
    self.diagram = diagram
  }

  mutating func place(_ types: [TypeID], with transitions: [Transition]) {
    let shown = Dictionary(grouping: transitions.filter { $0.verb != .start }, by: \.from)
    let coordinators = types.filter(isCoordinator)
    for coordinator in coordinators where shown[coordinator] != nil {
      groups[coordinator] = diagram.groups.count
      diagram.groups.append(program.types[coordinator].name)
    }
    for type in coordinators + types where homes[type] == nil {
      var pending = [Spot(type: type, panel: isCoordinator(type) ? type : nil)][...]
      while let spot = pending.popFirst() {
        _ = node(at: spot)
        guard homes[spot.type] == nil else { continue }
        homes[spot.type] = spot
        pending += shown[spot.type, default: []].map { Spot(type: $0.to, panel: spot.panel) }
      }
    }
  }

  mutating func connect(_ transitions: [Transition]) {
    var causes: [(ends: Ends, transition: Transition, name: String?)] = []
    for transition in transitions {
      guard let home = homes[transition.from] else { continue }
      let (sender, name) = origin(of: transition)
      let panel = transition.verb == .start ? transition.to : home.panel
      let ends = Ends(
        from: node(at: Spot(type: sender, panel: home.panel)),
        to: node(at: Spot(type: transition.to, panel: panel)), style: style(of: transition))
      causes.append((ends, transition, name))
    }
    for (ends, causes) in causes.gathered(by: \.ends) {
      let labels = causes.map { label($0.name, under: $0.transition.conditions) }.distinct
      var lines = labels.prefix(Self.mostCauses).flatMap { $0 }
      if labels.count > Self.mostCauses {
        lines.append(.init(text: "and \(labels.count - Self.mostCauses) more", tone: .aside))
      }
      let manners = causes.flatMap { remarks(on: $0.transition) }.distinct
      if !manners.isEmpty {
        lines.append(.init(text: manners.joined(separator: ", "), tone: .aside))
      }
      diagram.arrows.append(.init(from: ends.from, to: ends.to, style: ends.style, label: lines))
    }
  }

  /// The type at which a transition's arrow begins, and what it says.
  private func origin(of transition: Transition) -> (type: TypeID, name: String?) {
    switch transition.trigger {
    case .start: (transition.from, nil)
    case .signal(let signal) where !isCoordinator(program.signals[signal].sender):
      (program.signals[signal].sender, program.word(for: signal))
    case .lifecycle(let screen, let callback): (screen, callback.rawValue)
    default: (transition.from, program.words(for: transition.trigger))
    }
  }

  private func label(_ name: String?, under conditions: [Condition]) -> [Diagram.Line] {
    let tests = conditions.essentials.enumerated().flatMap { position, text in
      "\(position == 0 ? "if" : "and") \(text)".broken(at: Self.labelWidth)
    }
    return (name.map { [.init(text: $0)] } ?? []) + tests.map { .init(text: $0, tone: .condition) }
  }

  private func style(of transition: Transition) -> Diagram.Arrow.Style {
    if transition.verb == .start { return .bold }
    return transition.manners.contains { ModalStyle(rawValue: $0) != nil } ? .dashed : .plain
  }

  private func remarks(on transition: Transition) -> [String] {
    // The style of an alert is not its presenter's to choose.
    if program.types[transition.to].kind != .screen && transition.verb == .present { return [] }
    let isTelling =
      transition.verb == .embed
      || ([.replace, .root].contains(transition.verb) && transition.trigger != .start)
    return (isTelling ? [transition.verb.rawValue] : []) + transition.manners
  }

  private mutating func node(at spot: Spot) -> Int {
    if let known = nodes[spot] { return known }
    let node = diagram.add(
      Diagram.Node(
        title: program.types[spot.type].name, role: .init(.type(spot.type), in: program),
        group: spot.panel.flatMap { groups[$0] }))
    nodes[spot] = node
    return node
  }

  private func isCoordinator(_ type: TypeID) -> Bool { program.types[type].kind == .coordinator }
}
