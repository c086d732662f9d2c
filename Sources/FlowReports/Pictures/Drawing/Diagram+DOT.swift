extension Diagram {
  var dot: String {
    let members = nodesByGroup
    var lines = [
      "digraph flowsim {",
      "  graph [rankdir=\(flowsDown ? "TB" : "LR"), nodesep=0.28, ranksep=0.3, pad=0.25, "
        + "fontname=Helvetica, labelloc=t, labeljust=l, label=\(DOT.heading(title, key: key))]",
      "  node [\(DOT.nodeDefaults)]",
      "  edge [fontname=Helvetica, fontsize=11, arrowsize=0.7]",
    ]
    for group in groups.indices {
      lines.append("  subgraph cluster_\(group) {")
      lines.append(
        #"    graph [label="", style="rounded,filled", margin=12, "#
          + #"fillcolor="\#(Palette.panel)", color="\#(Palette.panelEdge)"]"#)
      lines += members[group, default: []].map { "    n\($0) [\(nodes[$0].dotAttributes)]" }
      lines.append("  }")
    }
    lines += members[nil, default: []].map { "  n\($0) [\(nodes[$0].dotAttributes)]" }
    lines += arrows.map { "  n\($0.from) -> n\($0.to) [\($0.dotAttributes)]" }
    return lines.joined(separator: "\n") + "\n}\n"
  }
}

/// Pieces of Graphviz's language.
enum DOT {
  static let nodeDefaults =
    #"shape=box, style="rounded,filled", fontname=Helvetica, fontsize=13, height=0.4, "#
    + #"margin="0.16,0.07""#

  static func text(_ text: String, color: String, size: Int? = nil) -> String {
    let size = size.map { #" point-size="\#($0)""# } ?? ""
    return #"<font color="\#(color)"\#(size)>\#(text.isEmpty ? " " : text.escapedForDOT)</font>"#
  }

  static func label(_ lines: [String]) -> String { "<\(lines.joined(separator: "<br/>"))>" }

  static func heading(_ title: String, key: String) -> String {
    let lines =
      [text(title, color: Palette.ink, size: 17)]
      + (key.broken(at: 80) + [""]).map { text($0, color: Palette.aside, size: 11) }
    return "<\(lines.map { $0 + #"<br align="left"/>"# }.joined())>"
  }

  static func attributes(of style: Diagram.Arrow.Style) -> String {
    let stroke = style.stroke
    return #"color="\#(stroke.color)", penwidth=\#(stroke.width)"#
      + (stroke.isDashed ? ", style=dashed" : "")
  }
}

extension Diagram.Node {
  var dotAttributes: String {
    let colors = role.colors
    let lines =
      [DOT.text(title, color: colors.ink)] + notes.map { DOT.text($0, color: colors.ink, size: 10) }
    return #"label=\#(DOT.label(lines)), fillcolor="\#(colors.fill)", color="\#(colors.edge)""#
  }
}

extension Diagram.Arrow {
  fileprivate var dotAttributes: String {
    let lines = label.map { line in
      switch line.tone {
      case .plain: DOT.text(" \(line.text) ", color: style == .faulty ? Palette.red : Palette.ink)
      case .aside: DOT.text(" \(line.text) ", color: Palette.aside, size: 10)
      case .condition: DOT.text(" \(line.text) ", color: Palette.amber, size: 10)
      }
    }
    return DOT.attributes(of: style) + (lines.isEmpty ? "" : ", label=\(DOT.label(lines))")
      + (shapesLayout ? "" : ", constraint=false")
  }
}
