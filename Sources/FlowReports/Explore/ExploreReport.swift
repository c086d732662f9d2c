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
  private var baseline: BaselineText?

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

  /// From now on the findings that the baseline lists fail nothing, and the text leaves them out.
  package mutating func compare(with stored: Baseline, at path: String) {
    let current = Baseline(of: self)
    // A crash hides whatever lies behind it.
    let isWhole =
      exploration.verdict == .complete && !current.entries.contains { $0.severity == .crash }
    baseline = BaselineText(
      path: path, comparison: stored.compare(with: current.entries),
      provesFixes: isWhole && current.options == stored.options)
  }

  /// Those that no baseline lists.
  package var newDiscoveries: [Discovery] {
    var new = exploration.discoveries.enumerated().filter { !isKnown($0.offset) }.map(\.element)
    let keys = Set(new.map { FindingKey($0.finding) })
    for index in new.indices where new[index].cause.map(keys.contains) == false {
      new[index].cause = nil
    }
    return new
  }

  package var hasErrors: Bool { newDiscoveries.contains(where: isError) }

  package var summary: String { "\(tally) (\(exploration.verdict) search)" }

  private var tally: String { newTally + (baseline.map { "; " + $0.summary } ?? "") }

  private var newTally: String {
    let all = newDiscoveries
    guard !all.isEmpty else { return baseline == nil ? "No findings" : "No new findings" }
    let errors = all.count { $0.finding.isError() }
    let uncertain = all.count { $0.finding.explainingGap != nil }
    let causes = all.count { $0.cause == nil }
    return "\(errors.counting("error")), \((all.count - errors - uncertain).counting("warning"))"
      + (uncertain > 0 ? ", \(uncertain) uncertain" : "")
      + (causes < all.count ? ", in \(causes.counting("group"))" : "")
  }

  package func text(style: TextStyle) -> String {
    let findings = DiscoveryText(program, style: style).lines(for: newDiscoveries)
    let tone: StyledText.Tone = hasErrors ? .error : findings.isEmpty ? .good : .warning
    let ending = verdict.lines(style: style) + style.lines(StyledText(tally, tone))
    return
      ((findings.isEmpty ? [] : findings + [""]) + (baseline?.lines(style: style) ?? []) + ending)
      .asLines
  }

  package func writeMembers(to json: inout JSONWriter) {
    let extent = exploration.extent
    json.member("file", JSON(program.files[0].path))
    json.member("verdict", JSON(extent.verdict.rawValue))
    json.member("states", JSON(extent.stateCount))
    json.member("depth", JSON(extent.depth))
    json.member("bounds", JSON(Bound.allCases.filter(extent.cuts.contains).map(\.rawValue)))
    json.member("coverage", JSON(verdict.details.joined(separator: " ")))
    json.member("findings", JSON(exploration.discoveries.indices.map(self.json(at:))))
    if let baseline { json.member("baseline", baseline.json) }
  }

  package var problems: [Problem] {
    newDiscoveries.map(problem(of:)) + (unfinished.map { [$0] } ?? []) + (baseline?.problems ?? [])
  }

  /// A test for loading, one for finishing, and one for each finding.
  package var testSuites: [TestSuite] {
    let path = program.files[0].path
    let place = Place(path: path, line: 1)
    let finishes = TestSuite.Test(
      name: "the search finishes", place: place,
      result: unfinished.map { .broken($0) } ?? .passed)
    let findings = exploration.discoveries.enumerated().map { index, discovery in
      let problem = problem(of: discovery)
      let excuse =
        isKnown(index) ? "known: " + problem.message : isError(discovery) ? nil : problem.message
      return TestSuite.Test(
        name: program.words(for: discovery.finding), place: problem.place,
        result: excuse.map { .skipped($0) } ?? .failed(problem))
    }
    let loads = TestSuite.Test(loading: path, diagnostics: diagnostics, isStrict: isStrict)
    return [TestSuite(path: path, tests: [loads, finishes] + findings)]
  }

  private var verdict: VerdictText {
    VerdictText(exploration.extent, options: options, in: program)
  }

  private var unfinished: Problem? {
    guard exploration.verdict == .incomplete else { return nil }
    return Problem(
      level: .error, code: "incomplete", place: Place(path: program.files[0].path, line: 1),
      message: verdict.headline, notes: verdict.details)
  }

  private func isKnown(_ index: Int) -> Bool { baseline?.comparison.isKnown[index] == true }

  private func isError(_ discovery: Discovery) -> Bool {
    discovery.finding.isError(strict: isStrict)
  }

  private func json(at index: Int) -> JSON {
    let discovery = exploration.discoveries[index]
    var json = JSON(discovery.finding, in: program)
    json["steps"] = JSON(discovery.steps.map(program.text(of:)))
    json["needs"] = JSON(discovery.needs.map(program.words(for:)))
    json["cause"] = exploration.discoveries.firstIndex { FindingKey($0.finding) == discovery.cause }
      .map(JSON.int)
    if baseline != nil { json["known"] = JSON(isKnown(index)) }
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
