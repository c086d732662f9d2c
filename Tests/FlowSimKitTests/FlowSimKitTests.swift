import FlowSimKit
import Testing

private func example(_ name: String = "app/app") throws -> FlowModel {
  try FlowModel(path: "../../Scenarios/\(name).flow", relativeTo: #filePath)
}

private func failure(_ body: () throws -> Void) -> FlowError? {
  #expect(throws: FlowError.self, performing: body)
}

private let small = """
  screen List { action open, share }
  screen Detail
  coordinator App {
    stack main
    start { push List; root main }
    on List.open { push Detail }
  }

  """

struct LoadingTests {
  @Test func anErrorNamesItsFileAndLine() {
    let error = failure {
      _ = try FlowModel(source: "coordinator A {\n start { push B } }", path: "a.flow")
    }
    #expect(error?.reason == .invalid)
    #expect(error?.description.hasPrefix("a.flow:2:") == true)
    #expect(failure { _ = try example("absent") }?.description.contains("absent.flow") == true)
  }

  @Test func warningsDoNotStopIt() throws {
    #expect(try FlowModel(source: small).warnings.map { $0.contains("List.share") } == [true])
    #expect(try example().warnings == [])
  }
}

struct SimulationTests {
  @Test func stepsLeadToALeak() throws {
    var app = try example().launch()
    try app.perform("tap compose; tap signUp")
    #expect(app.stack == ["Login", "Email"] && app.top == "Email" && app.findings == [])
    #expect(app.possibleSteps.contains("swipe back"))

    let before = app
    try app.perform("swipe back")
    #expect(app.tree == "App(Home(Feed, Settings), Auth(Signup))")
    #expect(app.trace.last == "Email.deinit")
    #expect(app.findings.map { [$0.kind] + $0.subjects } == [["leaked-coordinator", "Signup"]])
    #expect(app.findings.allSatisfy { $0.isError && $0.file.hasSuffix("auth.flow") })
    #expect(try before.holds("top == Email") && !app.holds("top == Email"))
  }

  @Test func launchTakesOptions() throws {
    var app = try example().launch("pad fixed=true")
    try app.perform("do openSignup; back")
    #expect(try app.holds("idiom == .pad && alive(Signup) == 0"))
  }

  @Test func aFindingOfAnEarlierStepIsKeptUntilTheNextCall() throws {
    var app = try FlowModel(source: small).launch()
    try app.perform("tap share; tap open")
    #expect(app.findings.map(\.kind) == ["unhandled"])
    try app.perform("back")
    #expect(app.findings == [])
  }

  @Test(arguments: [
    ("tap opn", FlowError.Reason.invalid), ("tap open; tap open", .refused),
    ("tap open; expect stack [List]", .failed),
  ])
  func aFailureChangesNothing(steps: String, reason: FlowError.Reason) throws {
    var app = try FlowModel(source: small).launch()
    #expect(failure { try app.perform(steps) }?.reason == reason)
    #expect(try app.stack == ["List"] && app.holds("top == List"))
  }

  @Test func aNumberIsNoCondition() {
    #expect(failure { _ = try example().launch().holds("modals") }?.reason == .invalid)
  }

  @Test func copiesRunInParallel() async throws {
    let start = try example().launch()
    let tops = try await withThrowingTaskGroup { group in
      for step in ["tap compose", "tap read(1)", "tab settings"] {
        group.addTask {
          var app = start
          try app.perform(step)
          return app.top
        }
      }
      return try await group.reduce(into: Set<String?>()) { $0.insert($1) }
    }
    #expect(tops == ["Login", "Article", "Preferences"])
  }

  @Test func endlessRecursionIsAFindingEvenOnASmallStack() throws {
    let app = try FlowModel(source: "coordinator App { start { f() }; func f() { f() } }").launch()
    #expect(app.findings.map(\.kind) == ["runaway"])
  }
}

struct ScenarioTests {
  @Test(arguments: try example().scenarios)
  func passes(_ scenario: Scenario) throws { try scenario.run() }

  @Test func aFailureTellsWhereAndWhy() throws {
    let model = try FlowModel(source: small + #"scenario "Sharing" { tap share }"#)
    let scenario = try #require(model.scenarios.first)
    try scenario.run()
    let error = failure { try scenario.run(strict: true) }
    #expect(error?.reason == .failed)
    #expect(error?.description.hasPrefix(#"model.flow:8:22: "Sharing" failed"#) == true)
  }
}

struct ExplorationTests {
  @Test func itsStepsReplayToTheirFinding() throws {
    let model = try example("back-button")
    let leak = try #require(try model.explore().errors.first)
    var app = try model.launch()
    try app.perform(leak.steps.joined(separator: "\n"))
    #expect(leak.kind == "leaked-coordinator" && app.findings.map(\.line) == [leak.line])

    let fixed = try model.explore(.init(settings: "fixed=true"))
    #expect(fixed.errors == [] && fixed.verdict == .complete)
  }

  @Test func limitsShowInTheVerdict() throws {
    var options = Exploration.Options()
    options.maxSteps = 1
    #expect(try example().explore(options).verdict == .bounded)
    options.maxSteps = nil
    options.maxStates = 2
    #expect(try example().explore(options).verdict == .incomplete)
    options.maxStates = -1
    #expect(failure { _ = try example().explore(options) }?.reason == .invalid)
  }

  @Test(arguments: ["open article(1)", "pad; tap compose", "nothing=true"])
  func settingsAreOnlySettings(text: String) {
    #expect(failure { _ = try example().explore(.init(settings: text)) }?.reason == .invalid)
  }
}
