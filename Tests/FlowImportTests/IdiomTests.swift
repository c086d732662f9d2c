import FlowEditing
import FlowEngine
import FlowLanguage
import FlowSystem
import Testing

/// Each file of `Apps` is an app in one style, with scenarios that say how its draft must behave.
struct IdiomTests {
  static let names = (try? Files.names(in: SampleApp.folder)) ?? []

  @Test func thereAreApps() { #expect(Self.names.count >= 6) }

  @Test(arguments: names)
  func theDraftBehavesAsTheAppDoes(name: String) throws {
    let app = try SampleApp(named: name)
    let draft = try app.draft()
    #expect(formatted(draft) == draft)
    #expect(!draft.contains("the model cannot say this"))

    let loaded = Loader().load(path: app.sandbox.path("behaviour.flow"))
    #expect(loaded.diagnostics.map { $0.rendered() } == [], "\(draft)")
    let program = try #require(loaded.program)
    let runner = ScenarioRunner(Model(program))
    #expect(!runner.cases.isEmpty)
    for scenario in runner.cases {
      let failure = runner.run(scenario).failure.map { program.sourceLine(at: $0.location) }
      #expect(failure == nil, "\(scenario.name)\n\(draft)")
    }
    #expect(app.run("--check", "./draft.flow", "./App").status == 0)
  }
}
