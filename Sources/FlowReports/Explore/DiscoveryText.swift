import FlowEngine
import FlowExplorer
import FlowLanguage

/// What a search found, as a terminal shows it.
package struct DiscoveryText {
  private let program: Program
  private let style: TextStyle

  package init(_ program: Program, style: TextStyle) {
    self.program = program
    self.style = style
  }

  /// Each discovery under its number, counted from 1, and after its cause if it has one.
  package func lines(for discoveries: [Discovery]) -> [String] {
    let numberWidth = String(discoveries.count).count
    var lines: [String] = []
    var lead: (number: Int, discovery: Discovery)?
    for (number, discovery) in zip(1..., discoveries) {
      let label = String(repeating: " ", count: numberWidth - String(number).count) + "\(number). "
      if discovery.cause == nil {
        if lead != nil { lines.append("") }
        lead = (number, discovery)
      }
      let paragraphs =
        discovery.cause == nil
        ? paragraphs(for: discovery) : paragraphs(for: discovery, causedBy: lead)
      lines += style.lines(paragraphs.joined(separator: "\n"), prefix: StyledText(label, .faint))
    }
    return lines
  }

  package func paragraphs(for discovery: Discovery) -> [StyledText] {
    StepText(program, style: style).paragraphs(for: discovery.finding, margin: 4)
      + way(to: discovery)
  }

  private func paragraphs(for discovery: Discovery, causedBy lead: (Int, Discovery)?)
    -> [StyledText]
  {
    let headline = StepText(program, style: style).paragraphs(for: discovery.finding, margin: 4)[0]
    guard let (number, cause) = lead, discovery.finding.kind != .unreached else {
      return [headline]
    }
    let note = StyledText("same cause as \(number)", .faint)
    return discovery.steps == cause.steps
      ? [headline, note + StyledText(", and the same steps", .faint)]
      : [headline, note] + way(to: discovery)
  }

  private func way(to discovery: Discovery) -> [StyledText] {
    guard !discovery.steps.isEmpty else { return [] }
    let steps = program.phrases(for: discovery.steps).map { StyledText($0, .command) }
    let needs = discovery.needs.map { StyledText(program.words(for: $0)) }
    return ["steps: \(steps.dotted)"] + (needs.isEmpty ? [] : ["needs: \(needs.dotted)"])
  }
}

extension Program {
  /// The steps as lines of a scenario, with a step that comes many times in a row written once.
  package func phrases(for steps: [Step]) -> [String] {
    var phrases: [String] = []
    var rest = steps[...]
    while let step = rest.first {
      let count = rest.prefix { $0 == step }.count
      let line = text(of: step)
      phrases += count > 3 ? ["repeat \(count) { \(line) }"] : Array(repeating: line, count: count)
      rest = rest.dropFirst(count)
    }
    return phrases
  }
}
