import FlowConsole
import FlowReports
import FlowSystem
import TestSupport
import Testing

struct OutcomeTests {
  private static let leak = "tap signUp\ntap submit\nback\n"

  static let inputs: [(String, Console.Outcome)] = [
    ("", .held),
    ("// nothing\ntap signUp // a comment\nhistory // another", .held),
    ("back", .failed),
    ("expect signedIn", .failed),
    ("expect refused back", .held),
    (leak, .failed),
    (leak + "why Avatar\ntap close", .failed),
    (leak + "launch", .failed),
    (leak + "expect finding leaked-coordinator", .held),
    (leak + "expect finding leaked-coordinator\ntap close\nundo", .held),
    (leak + "expect finding leaked-coordinator\nundo\nredo\ntap close", .held),
    (leak + "undo", .held),
    ("play 1", .held),
    ("back\ntap nothing", .unusable),
    ("frobnicate", .unusable),
    ("if signedIn {", .unusable),
    ("coordinator X { start { push Missing } }", .unusable),
    ("load missing.flow", .unusable),
  ]

  @Test(arguments: inputs)
  func outcome(input: String, expected: Console.Outcome) throws {
    let bench = try Workbench()
    bench.type("load signup.flow")
    for line in input.split(separator: "\n") { bench.type(String(line)) }
    #expect(bench.console.finish() == expected)
  }

  @Test func theLaunchOfLoadingIsNotJudgedIfTheInputBeginsWithItsOwn() throws {
    for (line, expected) in [("launch pad", Console.Outcome.held), ("expect true", .failed)] {
      let bench = try Workbench()
      let model = "screen A\ncoordinator App { start { if idiom == .pad { root A } } }"
      try Files.write(model, to: bench.path("pad.flow"))
      bench.type("load pad.flow", line)
      #expect(bench.console.finish() == expected)
    }
  }

  @Test func anInterruptStopsLongWorkAndKeepsTheStepsMade() throws {
    let asked = Locked(0)
    let bench = try Workbench {
      $0.isInterrupted = {
        asked.withLock {
          $0 += 1
          return $0 > 6
        }
      }
    }
    bench.type("load signup.flow")
    #expect(bench.type("repeat 1000 { tap signUp; tap close }").contains("stopped after 6 steps"))
    #expect(bench.console.walk?.steps.count == 7)
  }

  @Test func aPersonIsPointedFromALeakToItsFixToSaving() throws {
    let bench = try Workbench(style: TextStyle(width: 120)) { $0.isInteractive = true }
    bench.type("load signup.flow", "tap signUp", "tap submit")
    #expect(bench.type("back").contains("Try    why Avatar shows what holds it · fix tries"))
    #expect(bench.type("fix").contains("Try    save keeps the change"))
    #expect(!bench.type("save").contains("has changed"))
    _ = try bench.shell("echo '// more' >> signup.flow")
    #expect(bench.type("tree").contains("signup.flow has changed; reload"))
    #expect(!bench.type("tree", "reload").contains("has changed"))
  }

  @Test func returnAloneRepeatsStepOnlyAtATerminal() throws {
    for isInteractive in [false, true] {
      let bench = try Workbench { $0.isInteractive = isInteractive }
      bench.type("load signup.flow", "step 2", "", "")
      #expect(bench.console.walk?.steps.count == (isInteractive ? 3 : 1))
    }
  }
}
