import FlowEngine
import FlowLanguage

/// A finding in words.
package struct FindingText {
  package var message: String
  package var chain: String?
  package var fix: String
  package var origin: Origin?
  package var uncertainty: String?

  package init(_ finding: Finding, in program: Program) {
    message = program.words(for: finding)
    let links = finding.chain.map { program.name(of: $0.target.subject) }
    chain = links.isEmpty ? nil : "held by " + links.joined(separator: " → ")
    fix = "see \(program.fileAndLine(of: finding.location))"
  }
}

extension Reference {
  package func label(in program: Program) -> String { name ?? "\(kind)" }
}
