extension Diagram {
  var mermaid: String {
    let members = nodesByGroup
    var lines = ["flowchart \(flowsDown ? "TB" : "LR")"]
    for group in groups.indices {
      lines.append(#"  subgraph g\#(group) [" "]"#)
      lines += members[group, default: []].map { "    n\($0)\(nodes[$0].mermaidShape)" }
      lines.append("  end")
    }
    lines += members[nil, default: []].map { "  n\($0)\(nodes[$0].mermaidShape)" }
    lines += arrows.map { "  n\($0.from) \($0.mermaidLink) n\($0.to)" }
    return (lines + mermaidStyles).joined(separator: "\n") + "\n"
  }

  private var mermaidStyles: [String] {
    var lines: [String] = []
    for (role, members) in nodes.indices.gathered(by: { nodes[$0].role }) {
      let colors = role.colors
      lines.append(
        "  classDef \(role) fill:\(colors.fill),stroke:\(colors.edge),color:\(colors.ink)")
      lines.append("  class \(members.map { "n\($0)" }.joined(separator: ",")) \(role)")
    }
    if !groups.isEmpty {
      lines.append("  classDef group fill:\(Palette.line)18,stroke:\(Palette.line)55")
      lines.append("  class \(groups.indices.map { "g\($0)" }.joined(separator: ",")) group")
    }
    for (style, members) in arrows.indices.gathered(by: { arrows[$0].style }) {
      let (positions, stroke) = (members.map(String.init).joined(separator: ","), style.stroke)
      lines.append("  linkStyle \(positions) stroke:\(stroke.color),stroke-width:\(stroke.width)px")
    }
    return lines
  }
}

extension Diagram.Node {
  fileprivate var mermaidShape: String {
    let text = ([title] + notes).map(\.escapedForMermaid).joined(separator: "<br>")
    return role == .coordinator ? #"(["\#(text)"])"# : #"("\#(text)")"#
  }
}

extension Diagram.Arrow {
  fileprivate var mermaidLink: String {
    let lines = label.map {
      $0.tone == .plain ? $0.text.escapedForMermaid : "<i>\($0.text.escapedForMermaid)</i>"
    }
    let link = style.stroke.isDashed ? "-.->" : "-->"
    return lines.isEmpty ? link : #"\#(link)|"\#(lines.joined(separator: "<br>"))"|"#
  }
}
