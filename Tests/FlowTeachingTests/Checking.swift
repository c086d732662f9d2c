import FlowEngine
import FlowExplorer
import FlowLanguage
import Testing

extension Program {
  /// The names of the scenarios that fail.
  var failingScenarios: [String] {
    let runner = ScenarioRunner(Model(self))
    return runner.run(runner.cases).filter { $0.failure != nil }.map(\.scenarioCase.name)
  }

  func explored(_ configure: (inout Explorer.Options) -> Void = { _ in }) -> Exploration {
    var options = Explorer.Options()
    options.threadCount = 1
    configure(&options)
    return Explorer(Model(self), options: options).run()
  }
}

extension Exploration {
  var kinds: Set<String> { Set(discoveries.map(\.finding.kind.rawValue)) }
}
