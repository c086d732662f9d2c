import FlowEngine
import FlowLanguage
import TestSupport
import Testing

struct ScenarioFileTests {
  static let files = Repository.flowFiles(in: "Tests/Cases").filter { !$0.contains("/invalid/") }

  @Test(arguments: files)
  func everyScenarioPasses(path: String) throws {
    let runner = ScenarioRunner(Model(try #require(Loader().load(path: path).program)))
    for result in runner.run(runner.cases) {
      #expect(result.failure == nil, "\(result.scenarioCase.name)")
    }
  }
}
