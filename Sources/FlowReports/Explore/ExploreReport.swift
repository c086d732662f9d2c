import FlowEngine
import FlowExplorer
import FlowJSON
import FlowLanguage

/// What `explore` found in one model.
package struct ExploreReport: Report {
  package var program: Program
  package var diagnostics: [Diagnostic]
  package var options: Explorer.Options
  package var exploration: Exploration
  package var isStrict: Bool

  package init(
    _ exploration: Exploration, of program: Program, options: Explorer.Options,
    diagnostics: [Diagnostic] = [], isStrict: Bool = false
  ) {
    self.exploration = exploration
    self.program = program
    self.options = options
    self.diagnostics = diagnostics
    self.isStrict = isStrict
  }

  package var hasErrors: Bool { exploration.discoveries.contains(where: isError) }

  package var summary: String {
    let all = exploration.discoveries
    guard !all.isEmpty else { return "No findings" }
    let errors = all.count { $0.finding.isError() }
    let uncertain = all.count { $0.finding.explainingGap != nil }
    let causes = all.count { $0.cause == nil }
    return "\(errors.counting("error")), \((all.count - errors - uncertain).counting("warning"))"
      + (uncertain > 0 ? ", \(uncertain) uncertain" : "")
      + (causes < all.count ? ", in \(causes.counting("group"))" : "")
  }

  package func text(style: TextStyle) -> String {
    let findings = DiscoveryText(program, style: style).lines(for: exploration.discoveries)
    let tone: StyledText.Tone = hasErrors ? .error : findings.isEmpty ? .good : .warning
    return
      ((findings.isEmpty ? [] : findings + [""]) + verdict.lines(style: style)
      + style.lines(StyledText(summary, tone))).asLines
  }

  package func writeMembers(to json: inout JSONWriter) {
    let extent = exploration.extent
    json.member("file", JSON(program.files[0].path))
    json.member("verdict", JSON(extent.verdict.rawValue))
    json.member("states", JSON(extent.stateCount))
    json.member("depth", JSON(extent.depth))
    json.member("bounds", JSON(Bound.allCases.filter(extent.cuts.contains).map(\.rawValue)))
    json.member("coverage", JSON(verdict.details.joined(separator: " ")))
    json.member("findings", JSON(exploration.discoveries.map(self.json(of:))))
  }

  package var problems: [Problem] { exploration.discoveries.map(problem(of:)) }

  /// A test for loading, one for finishing, and one for each finding.
  package var testSuites: [TestSuite] {
    let path = program.files[0].path
    let place = Place(path: path, line: 1)
    let unfinished = Problem(
      level: .error, code: "incomplete", place: place, message: verdict.headline,
      notes: verdict.details)
    let finishes = TestSuite.Test(
      name: "the search finishes", place: place,
      result: exploration.verdict == .incomplete ? .broken(unfinished) : .passed)
    let findings = zip(exploration.discoveries, problems).map { discovery, problem in
      TestSuite.Test(
        name: program.words(for: discovery.finding), place: problem.place,
        result: isError(discovery) ? .failed(problem) : .skipped(problem.message))
    }
    let loads = TestSuite.Test(loading: path, diagnostics: diagnostics, isStrict: isStrict)
    return [TestSuite(path: path, tests: [loads, finishes] + findings)]
  }

  private var verdict: VerdictText {
    VerdictText(exploration.extent, options: options, in: program)
  }

  private func isError(_ discovery: Discovery) -> Bool {
    discovery.finding.isError(strict: isStrict)
  }

  private func json(of discovery: Discovery) -> JSON {
    var json = JSON(discovery.finding, in: program)
    json["steps"] = JSON(discovery.steps.map(program.text(of:)))
    json["needs"] = JSON(discovery.needs.map(program.words(for:)))
    json["cause"] = exploration.discoveries.firstIndex { FindingKey($0.finding) == discovery.cause }
      .map(JSON.int)
    return json
  }

  private func problem(of discovery: Discovery) -> Problem {
    let text = FindingText(discovery.finding, in: program)
    let steps = program.phrases(for: discovery.steps).joined(separator: "; ")
    let needs = discovery.needs.map(program.words(for:)).joined(separator: " ")
    let notes = [
      text.chain, text.uncertainty, "fix: \(text.fix)", steps.isEmpty ? nil : "steps: \(steps)",
      needs.isEmpty ? nil : "needs: \(needs)",
    ]
    return Problem(
      level: isError(discovery) ? .error : .warning, code: discovery.finding.kind.rawValue,
      place: Place(discovery.finding.location, in: program), message: text.message,
      notes: notes.compactMap { $0 },
      origin: text.origin.map { Place(path: $0.path, line: $0.line) })
  }
}
