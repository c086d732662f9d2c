import FlowEngine
import FlowLanguage
import Foundation
import TestSupport
import Testing

/// Keeps `docs/language.md` and `docs/limits.md` true.
struct LanguagePageTests {
  @Test func everyExamplePasses() throws {
    let examples = try Repository.text(at: "docs/language.md").components(separatedBy: "```flow\n")
      .dropFirst()
    #expect(!examples.isEmpty)
    for example in examples {
      let result = Loader().load(text: example.components(separatedBy: "```")[0])
      #expect(result.diagnostics == [])
      let runner = ScenarioRunner(Model(try #require(result.program)))
      #expect(!runner.cases.isEmpty)
      for run in runner.cases { #expect(runner.run(run).failure == nil, "\(run.name)") }
    }
  }

  @Test func theLimitsAreThoseOfTheCode() throws {
    let stated = try Repository.text(at: "docs/limits.md").split(separator: "\n").compactMap {
      row in
      row.hasPrefix("|")
        ? row.split(separator: "|").last.flatMap { Int($0.filter(\.isNumber)) } : nil
    }
    #expect(
      stated == [
        LanguageLimits.fileBytes >> 20, LanguageLimits.files, LanguageLimits.nesting,
        LanguageLimits.chain,
        LanguageLimits.chain, LanguageLimits.number, LanguageLimits.combinations,
        LanguageLimits.variants,
        LanguageLimits.errors, Limits.nesting, Limits.turns, Limits.statementsPerStep,
        Limits.liveObjects,
        Limits.scenarioLength,
      ])
  }
}
