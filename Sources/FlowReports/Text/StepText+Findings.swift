import FlowEngine
import FlowLanguage

extension StepText {
  /// A finding in full: what is wrong, what holds the object, and the fix.
  package func lines(for finding: Finding, indent: Int = 2) -> [String] {
    paragraphs(for: finding).flatMap { style.lines($0, indent: indent) }
  }

  /// The leak check, then any other findings. Those that stood before the step take one line.
  package func verdictLines(for record: StepRecord) -> [String] {
    let all = record.allFindings
    func entries(_ findings: [Finding]) -> [StyledText] {
      abridged(findings, keeping: isComplete ? 1_000 : 5) { finding in
        guard isComplete || record.findings.contains(where: finding.isSame) else {
          return "\(finding.symbol) still: \(program.words(for: finding))"
        }
        return paragraphs(for: finding).joined(separator: "\n")
      }
    }
    let leaks = entries(all.filter(\.kind.isLeak))
    let noLeaks: StyledText =
      record.hasCrashed ? "\("not checked: the app crashed", .faint)" : "\("none", .good)"
    return row("Leaks", leaks.isEmpty ? [noLeaks] : leaks)
      + row("Found", entries(all.filter { !$0.kind.isLeak }))
  }

  /// What can be done next.
  package func nextLines(_ steps: [Step], after record: StepRecord) -> [String] {
    let menu = StepMenu(steps, in: program)
    let none: StyledText = record.hasCrashed ? "\("launch", .command)" : "\("nothing", .faint)"
    return row("Next", [steps.isEmpty ? none : isComplete ? menu.whole : menu.abridged])
  }

  private func paragraphs(for finding: Finding) -> [StyledText] {
    let text = FindingText(finding, in: program)
    let kind = finding.kind.rawValue
    var place: [String] = []
    if text.chain == nil { place.append(program.fileAndLine(of: finding.location)) }
    if let origin = text.origin { place.append("\(origin.path):\(origin.line)") }
    let label = StyledText("(\(([kind] + place).joined(separator: ", ")))", .faint).unbroken
    let more = StyledText("· more: ", .faint) + StyledText("explain \(kind)", .command)
    return ["\(finding.symbol) \(text.message, .strong) \(label)"]
      + [text.chain, text.uncertainty].compactMap { $0.map { StyledText($0) } }
      + ["fix: \(text.fix) \(more.unbroken)"]
  }

  private func row(_ label: String, _ entries: [StyledText]) -> [String] {
    guard !entries.isEmpty else { return [] }
    return style.lines(
      entries.joined(separator: "\n"), indent: 2,
      prefix: StyledText(label, .faint) + .spaces(7 - label.count))
  }
}

extension StepRecord {
  package var hasCrashed: Bool { findings.contains { $0.severity == .crash } }
}
