import FlowConsole
import FlowEngine
import FlowLanguage
import FlowReports
import FlowSystem
import TestSupport
import Testing

/// Seeded random walks through real and random models.
struct PropertyTests {
  static let models =
    Repository.flowFiles(in: "Tests/Cases/apps") + Repository.flowFiles(in: "Tests/Cases/reports")
    + Repository.flowFiles(in: "Tests/FlowConsoleTests/Models")

  /// Those, and random ones named by their seeds.
  static let walkedModels = models + (1...12).map(String.init)

  /// All that can be seen of a state.
  private struct Snapshot: Equatable {
    var objects: [AppState.Object]
    var references: [Reference]
    var layers: [AppState.Layer]
    var calls: [AppState.PendingCall]
    var settings: [Value]
    var findings: [String]
    var possible: [Step]

    init(_ walk: Walk) {
      let state = walk.simulator.state
      (objects, references, layers) = (state.objects, state.references, state.layers)
      (calls, settings) = (state.pendingCalls, state.settings)
      findings = walk.record?.allFindings.map(walk.program.words(for:)) ?? []
      possible = walk.simulator.possibleSteps
    }
  }

  /// Types up to `count` random steps, and returns the state before each and after the last.
  private func wander(_ bench: Workbench, in model: String, count: Int) throws -> [Snapshot] {
    let seed = Paths.name(of: model).utf8.reduce(UInt64(count)) { $0 &* 31 &+ UInt64($1) }
    var random = SeededGenerator(seed: seed)
    if let seed = UInt64(model) {
      try Files.write(RandomApp(seed: seed).text, to: bench.path(model))
    }
    bench.console.load(path: model)
    if Bool.random(using: &random) { bench.type("launch pad") }
    let walk = try #require(bench.console.walk)
    var snapshots = [Snapshot(walk)]
    for _ in 0..<count {
      guard let step = walk.simulator.possibleSteps.randomElement(using: &random) else { break }
      bench.type(walk.program.text(of: step))
      snapshots.append(Snapshot(walk))
    }
    #expect(walk.steps.count == snapshots.count)
    return snapshots
  }

  @Test(arguments: walkedModels)
  func undoRestoresTheStateAndRedoTheNext(model: String) throws {
    let bench = try Workbench(style: TextStyle(isBrief: true))
    let snapshots = try wander(bench, in: model, count: 10)
    let walk = try #require(bench.console.walk)
    for expected in snapshots.dropLast().reversed() {
      bench.type("undo")
      #expect(Snapshot(walk) == expected)
    }
    for expected in snapshots.dropFirst() {
      bench.type("redo")
      #expect(Snapshot(walk) == expected)
    }
  }

  @Test(arguments: walkedModels)
  func aSavedWalkReplaysToTheSameState(model: String) throws {
    let bench = try Workbench(style: TextStyle(isBrief: true))
    let last = try #require(try wander(bench, in: model, count: 14).last)
    #expect(bench.type("save walk.flow Walk").contains("saved \"Walk\""))

    let program = try #require(Loader().load(path: bench.path("walk.flow")).program)
    var options = ScenarioRunner.Options()
    options.recordsSteps = true
    let runner = ScenarioRunner(Model(program), options: options)
    let result = runner.run(try #require(runner.cases.first))
    #expect(result.failure == nil)

    // The model's lines now count from another file, so states are compared as they are shown.
    let walk = try #require(bench.console.walk)
    func shown(_ state: AppState, in program: Program) -> [String] {
      var text = StepText(program, style: TextStyle())
      text.isComplete = true
      return text.lines(for: state)
        + state.objects.map {
          "\(program.words(for: $0.instance, in: state)) \($0.members.map(\.value))"
        }
    }
    let replayed = try #require(result.steps.last).state
    #expect(shown(replayed, in: program) == shown(walk.simulator.state, in: walk.program))
    #expect(replayed.settings == last.settings)
    #expect(replayed.pendingCalls.count == last.calls.count)
  }

  /// Lines cut and joined from the transcripts, with no `/` so that any save stays in the folder.
  @Test(arguments: [1, 2, 3] as [UInt64])
  func jumbledInputLeavesTheConsoleUsable(seed: UInt64) throws {
    let lines = try TranscriptTests.names
      .flatMap { try Files.text(at: Paths.join(TranscriptTests.folder, $0)).split(separator: "\n") }
      .filter { $0.hasPrefix("flow> ") && !$0.contains("/") }
      .map { String($0.dropFirst(6)) }
    let junk = [
      "", "", "", " 0", " -1", " 99999999999999999999", "\"", "{", "\u{0}", "\u{301}", "=",
    ]
    var random = SeededGenerator(seed: seed)
    // Long work is stopped early, as by an impatient user.
    let patience = Locked(0)
    let bench = try Workbench(style: TextStyle(width: 20 * Int(seed))) {
      $0.isInterrupted = {
        patience.withLock {
          $0 -= 1
          return $0 < 0
        }
      }
    }
    for _ in 0..<(Environment.current["JUMBLE_LINES"].flatMap { Int($0) } ?? 150) {
      var line = try #require(lines.randomElement(using: &random))
      if Int.random(in: 0..<3, using: &random) == 0 {
        line =
          line.prefix(.random(in: 0...line.count, using: &random))
          + (try #require((junk + lines.prefix(9)).randomElement(using: &random)))
      }
      patience.withLock { $0 = 8 }
      _ = bench.console.completions(for: line).insertion
      bench.console.read(line)
      if Bool.random(using: &random) { bench.console.cancelInput() }
    }
    bench.console.cancelInput()
    bench.type("example back-button")
    #expect(bench.type("top").hasPrefix("  Cart\n"))
  }

  @Test(arguments: [(60, true), (60, false), (80, true), (160, true)])
  func noLineIsWiderThanTheTerminal(width: Int, usesUnicode: Bool) throws {
    for model in Self.models.enumerated().filter({ $0.offset % 5 == 0 }).map(\.element) {
      let bench = try Workbench(style: TextStyle(width: width, usesUnicode: usesUnicode))
      _ = try wander(bench, in: model, count: 8)
      bench.type("show", "history", "vars", "delegates", "trace", "compare idiom", "scenarios")
      let lines = bench.console.output.text.split(separator: "\n").filter { !$0.contains(model) }
      #expect(lines.filter { displayWidth(of: $0) > width } == [])
    }
  }
}
