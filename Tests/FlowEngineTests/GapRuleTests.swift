import FlowEngine
import FlowLanguage
import Testing

struct GapRuleTests {
  /// `tap about`, `swipe down` leaks About; `tap twice` presents over a modal.
  static let model = """
    screen Home { action about, twice }
    screen Credits
    screen Help
    @main coordinator Main {
      stack nav
      start { push Home; root nav }
      on Home.about { start About; present About.nav }
      on Home.twice { present Help; present Help }
    }
    coordinator About {
      stack nav
      start { push Credits }
    }
    scenario "leak" { tap about; swipe down }
    scenario "present" { tap twice }

    """

  @Test(arguments: [
    ("", [false, false]),
    ("gap release \"x\"", [false, false]),
    ("gap release \"x\" about About", [true, false]),
    ("gap release \"x\" about Main", [true, false]),
    ("gap release \"x\" about Home, Help", [false, false]),
    ("gap show \"x\" about About", [true, false]),
    ("gap show \"x\" about Main", [false, true]),
    ("gap dismiss \"x\" about Help", [false, true]),
    ("gap condition \"x\" about Main", [false, true]),
    ("gap hold \"x\" about About, Main", [false, false]),
    ("gap call \"x\" about About, Main", [false, false]),
  ])
  func aGapExcusesOnlyWhatItCouldExplain(gap: String, passes: [Bool]) throws {
    let program = try #require(Loader().load(text: Self.model + gap).program)
    let runner = ScenarioRunner(Model(program))
    #expect(runner.cases.map { runner.run($0).failure == nil } == passes)
  }

  @Test(arguments: [
    ("gap call \"x\" about Credits @ \"Home.swift:1\"", true),
    ("gap show \"x\" about Credits @ \"Main.swift:2\"", true),
    ("gap call \"x\" about Credits @ \"Main.swift:2\"", false),
    ("gap show \"x\" about Credits @ \"Main.swift:3\"", false),
  ])
  func aStepThatRestsOnAGuessMakesWhatFollowsUncertain(gap: String, passes: Bool) throws {
    let model = Self.model
      .replacing("about, twice }", with: "about, twice } @ \"Home.swift:1\"")
      .replacing("About.nav }", with: "About.nav } @ \"Main.swift:2\"")
    let runner = ScenarioRunner(Model(try #require(Loader().load(text: model + gap).program)))
    #expect((runner.run(runner.cases[0]).failure == nil) == passes)
  }

  @Test(arguments: [
    ("gap relase \"x\"", "release"), ("gap show \"x\" about Hme", "Home"),
    ("gap show about Home", "in quotes"), ("intended Home ->", "screen or coordinator"),
    ("screen X { on didLoad { push stack(Help) } }", "cannot be pushed"),
    ("screen X { on didLoad { present stack() } }", "first screen"),
  ])
  func mistakesAreExplained(line: String, words: String) {
    let result = Loader().load(text: Self.model + line)
    #expect(result.program == nil)
    #expect(result.diagnostics.contains { $0.rendered().contains(words) })
  }
}
