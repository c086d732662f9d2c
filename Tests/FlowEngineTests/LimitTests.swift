import FlowEngine
import FlowLanguage
import Testing

struct LimitTests {
  private func result(of text: String) throws -> ScenarioResult {
    let runner = ScenarioRunner(Model(try #require(Loader().load(text: text).program)))
    return runner.run(runner.cases[0])
  }

  @Test(arguments: [
    ("func work() { work() }", Circumstance.Overrun.calls),
    ("func work() { later { work() } }", .turns),
    ("func work() { push Doll }", .containers),
    (
      "func work() { grow(0) }; func grow(n: 0...20) { push Home; if n < 20 { grow(n + 1); grow(n + 1) } }",
      .objects
    ),
    (
      "func work() { spin(0) }; func spin(n: 0...30) { if n < 30 { spin(n + 1); spin(n + 1) } }",
      .statements
    ),
  ])
  func endlessWorkIsARunaway(members: String, overrun: Circumstance.Overrun) throws {
    let result = try result(
      of: """
        screen Home { action go }
        screen Doll { on didLoad { embed Doll } }
        coordinator App {
          stack main
          start { push Home; root main }
          on Home.go { work() }
          \(members)
        }
        scenario "runs away" { tap go }
        """)
    guard case .unclaimed(let findings) = result.failure?.reason else {
      Issue.record("no error arose")
      return
    }
    #expect(findings.map(\.circumstance) == [.overrun(overrun)])
  }

  @Test func aLongChainOfOwnersIsFreedWithoutRecursion() throws {
    let result = try result(
      of: """
        screen Home { action grow, free }
        @main coordinator App {
          start { root Home; start Link }
          on Home.grow { Link.grow(0) }
          on Home.free { release Link }
        }
        coordinator Link {
          func grow(n: 0...150) { if n < 150 { start Link; Link.grow(n + 1) } }
        }
        allow leaked-coordinator
        allow duplicate-coordinator
        scenario "frees" { tap grow; expect alive(Link) == 151; tap free; expect alive(Link) == 0 }
        """)
    #expect(result.failure == nil)
  }

  @Test func weakReferencesStayNilWhenRowsAreUsedAgain() throws {
    let result = try result(
      of: """
        service api { load -> ok }
        var answers: 0...9 = 0
        screen Home { action open, churn }
        screen Page
        screen Loader { on didLoad { call api.load { ok { answers = answers + 1 } } } }
        coordinator App {
          stack main
          start { push Home; root main }
          on Home.open { push Loader }
          on Home.churn { push Page }
        }
        scenario "a freed caller is not confused with a later object" {
          tap open; back
          repeat 100 { tap churn; back }
          tap churn
          respond api.load ok
          expect answers == 0 && alive(Page) == 1
        }
        """)
    #expect(result.failure == nil)
  }
}
