import FlowSystem
import Testing

struct StreamsTests {
  @Test func aSubprocessGetsItsInputFolderAndEnvironment() throws {
    let script = "cat; pwd; echo $WORD >&2; exit 3"
    let environment = Environment(["WORD": "é=1"])
    let outcome = try Subprocess(["sh", "-c", script], folder: "/", environment: environment)
      .run(input: "in\n")
    #expect([outcome.output, outcome.errors, "\(outcome.status)"] == ["in\n/\n", "é=1\n", "3"])
    #expect(throws: SystemError(ENOENT, at: "/no/such")) { try Subprocess(["/no/such"]).run() }
  }

  @Test func aProcessThatOutgrowsItsLimitEnds() async {
    await #expect(processExitsWith: .exitCode(7)) {
      MemoryLimit.enforce(bytes: Platform.peakMemory + 20 << 20, status: 7, message: "too large")
      let ballast = [UInt8](repeating: 1, count: Platform.peakMemory + 40 << 20)
      withExtendedLifetime(ballast) { _ = sleep(30) }
    }
  }

  @Test func inputSplitsLinesAndCountsBytes() {
    let input = Input(text: "a\r\n\nxyzlast")
    #expect([input.line(), input.line()] == ["a", ""])
    #expect(input.bytes(count: 3) == Array("xyz".utf8))
    #expect([input.line(), input.line()] == ["last", nil])
  }

  @Test(
    arguments: [
      (true, [:], true, true), (false, [:], false, true), (true, ["NO_COLOR": "1"], false, true),
      (true, ["NO_COLOR": ""], true, true), (true, ["TERM": "dumb"], false, true),
      (false, ["CLICOLOR_FORCE": "1"], true, true), (true, ["LANG": "de_DE.utf8@euro"], true, true),
      (true, ["LC_ALL": "C", "LANG": "en_US.UTF-8"], true, false),
    ] as [(Bool, [String: String], Bool, Bool)])
  func style(isTerminal: Bool, variables: [String: String], color: Bool, unicode: Bool) {
    let style = TerminalStyle(isTerminal: isTerminal, width: 70, in: Environment(variables))
    #expect(style == TerminalStyle(usesColor: color, usesUnicode: unicode, width: 70))
  }
}
