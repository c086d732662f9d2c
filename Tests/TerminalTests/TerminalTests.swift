import FlowSystem
import Foundation
import TestSupport
import Testing

/// The REPL as a person meets it: libedit, signals and the terminal's modes.
final class TerminalTests {
  private let home: String

  init() throws { home = try Files.makeTemporaryFolder() }
  deinit { try? Files.remove(home) }

  private func open(_ model: String? = "signup", _ environment: [String: String] = [:]) throws
    -> PseudoTerminal
  {
    let file = model.map { Repository.path("Tests/FlowConsoleTests/Models/\($0).flow") }
    let terminal = try PseudoTerminal(file.map { [$0] } ?? [], home: home, environment: environment)
    try terminal.wait(for: "flow> ")
    return terminal
  }

  @Test func theBannerOffersExamplesThatOpen() throws {
    let terminal = try PseudoTerminal(home: home)
    let banner = try terminal.wait(for: "flow> ")
    let offer = try #require(banner.firstMatch(of: #/  (example [a-z-]+)  /#))
    #expect(try terminal.enter(String(offer.1)).contains("Coordinators"))
  }

  @Test func tabCompletesTheOnlyStepAndListsSeveral() throws {
    let terminal = try open()
    #expect(try terminal.enter("ta\t\t").contains("Welcome.signUp → App"))
    terminal.send("tap \t")
    try terminal.wait(for: "tap submit  tap close")
    try terminal.wait(for: "flow> tap ")
    #expect(try terminal.enter("su\t").contains("started Avatar"))
  }

  @Test func historyOutlastsTwoConsolesAndCanBeSearched() throws {
    let (first, second) = (try open(), try open())
    try first.enter("print 40 + 2")
    try second.enter("print 50 + 3")
    try first.enter("print 60 + 4")
    first.send("\u{4}")
    #expect(try first.waitForExit() == 0)
    second.signal(SIGKILL)

    let third = try open()
    #expect(try third.enter("\u{1B}[A\u{1B}[A").contains("  53\r\n"))
    #expect(try third.enter("\u{12}40").contains("  42\r\n"))
  }

  @Test func controlCClearsTheLineAndAnOpenDeclaration() throws {
    let terminal = try open()
    for (keys, echo) in [("tap sig", "tap sig"), ("", ""), ("screen X {\r", "  ... ")] {
      terminal.send(keys)
      if !echo.isEmpty { try terminal.wait(for: echo) }
      terminal.send("\u{3}")
      try terminal.wait(for: "^C\r\nflow> ")
    }
    #expect(try terminal.enter("top").contains("  Welcome\r\n"))
  }

  @Test func controlCStopsLongWork() throws {
    let terminal = try open()
    terminal.send("repeat 400000 { tap signUp; tap close }\r")
    try terminal.wait(for: "▸ tap close")
    terminal.send("\u{3}")
    try terminal.wait(for: "stopped after")
    try terminal.wait(for: "flow> ")
    #expect(try terminal.enter("print 1 + 1").contains("  2\r\n"))
  }

  @Test(arguments: ["explore --max-states 100000000", "route modals == 1"])
  func controlCStopsASearch(command: String) throws {
    let path = Paths.join(home, "dials.flow")
    let dials = ["a", "b", "c"].map {
      "var \($0): 0...999 = 0; action turn\($0) when \($0) < 999; on turn\($0) { \($0) = \($0) + 1 }"
    }
    try Files.write(
      "screen S { \(dials.joined(separator: "\n")) }\ncoordinator App { start { root S } }",
      to: path)
    let terminal = try PseudoTerminal([path], home: home)
    try terminal.wait(for: "flow> ")
    terminal.send(command + "\r")
    try terminal.wait(for: "Exploring: ")
    terminal.send("\u{3}")
    #expect(try terminal.wait(for: "flow> ").contains("You stopped it."))
    #expect(try terminal.enter("top").contains("  S\r\n"))
  }

  @Test(arguments: ["\u{4}", "quit\r", nil])
  func leavingRestoresTheTerminal(keys: String?) throws {
    let terminal = try open()
    terminal.send("x\u{7F}")
    try terminal.wait(for: "x")
    #expect(terminal.modes != terminal.originalModes)
    if let keys { terminal.send(keys) } else { terminal.signal(SIGTERM) }
    #expect(try terminal.waitForExit() == (keys == nil ? SIGTERM : 0))
    #expect(terminal.modes == terminal.originalModes)
  }

  @Test(arguments: ["C.UTF-8", "C", "xx_XX.latin1"])
  func namesInAnyScriptWorkUnderAnyLocale(locale: String) throws {
    let terminal = try open("deep", ["LC_ALL": locale])
    #expect(try terminal.enter("tap 開けx\u{7F}\u{7F}\t").contains("pushed 詳細画面"))
    #expect(try terminal.enter("\u{1B}[A").contains("詳細画面.開く"))
  }

  @Test func aPasteMayHaveManyLinesTabsAndALongLine() throws {
    let terminal = try open(nil)
    let actions = (1...300).map { "go\($0)" }.joined(separator: ", ")
    terminal.send(
      "screen A {\r\taction \(actions)\r}\r@main coordinator App {\r\tstart {\troot A }\r}\r")
    try terminal.wait(for: "launched on a phone")
    try terminal.wait(for: "flow> ")
    #expect(try terminal.enter("tap go300").contains("A.go300 → App"))
  }

  @Test func outputFollowsTheWindow() throws {
    let terminal = try open()
    terminal.send("tap signU")
    try terminal.wait(for: "signU")
    terminal.resize(to: 36)
    #expect(try terminal.enter("p").contains("  Screens\r\n"))
  }

  @Test func narrowingRedrawsTheLineInPlace() throws {
    let terminal = try open()
    let sum = "print 100" + String(repeating: " + 100", count: 7)
    terminal.send(sum + " + 5\u{2}")
    try terminal.wait(for: " + 5\u{8}")
    // The cursor, in column 60, is now two rows below the prompt.
    terminal.resize(to: 25)
    try terminal.wait(for: "\u{1B}[2A\r\u{1B}[Jflow> ")
    #expect(try terminal.enter("1").contains("  815\r\n"))
  }

  @Test func editrcRebindsKeys() throws {
    try Files.write("bind -s ^G \"print 7 + 7\"\n", to: Paths.join(home, ".editrc"))
    #expect(try open().enter("\u{7}").contains("  14\r\n"))
  }
}
