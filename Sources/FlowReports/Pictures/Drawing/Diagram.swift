import FlowLanguage

/// Boxes and arrows, before they are written in any language.
struct Diagram {
  struct Node {
    enum Role: String, CaseIterable {
      case app, coordinator, screen, alert, container, service
      /// It is wrong: it has leaked.
      case faulty
      /// It deserves a look.
      case doubtful
    }

    var title: String
    var role: Role
    var notes: [String] = []
    /// A position in `groups`.
    var group: Int?
  }

  struct Arrow {
    enum Style: String, CaseIterable {
      case plain, bold, dashed, faint, faulty, doubtful
    }

    /// Positions in `nodes`.
    var from: Int
    var to: Int
    var style = Style.plain
    var label: [Line] = []
    /// Whether it may pull its target after its source.
    var shapesLayout = true
  }

  struct Line: Hashable {
    enum Tone { case plain, aside, condition }

    var text: String
    var tone = Tone.plain
  }

  var title: String
  /// How to read it.
  var key: String
  var flowsDown = false
  var groups: [String] = []
  var nodes: [Node] = []
  var arrows: [Arrow] = []

  mutating func add(_ node: Node) -> Int {
    nodes.append(node)
    return nodes.count - 1
  }

  /// The positions of the nodes in each group, and under `nil` of those in none.
  var nodesByGroup: [Int?: [Int]] { Dictionary(grouping: nodes.indices) { nodes[$0].group } }
}

extension Diagram.Node.Role {
  init(_ subject: Subject, in program: Program) {
    guard case .type(let type) = subject else {
      self = .container
      return
    }
    switch program.types[type].kind {
    case .coordinator: self = .coordinator
    case .screen: self = .screen
    case .alert, .actionSheet: self = .alert
    }
  }
}
