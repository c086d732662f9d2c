import FlowConsole
import FlowReports
import FlowSystem
import Foundation
import TestSupport
import Testing

struct StyleTests {
  private func conversation(_ style: TextStyle) throws -> String {
    try Workbench(style: style).type("load signup.flow", "tap signUp", "tap submit", "back", "back")
  }

  @Test func colourMarksWhatChangedAndMovesNothing() throws {
    let colored = try conversation(TextStyle(isColored: true))
    #expect(colored.contains("\u{1B}[1;32mAvatarPicker\u{1B}[0m"))
    let stripped = colored.replacing(#/\x{1B}\[[0-9;]+m/#, with: "")
    #expect(stripped == (try conversation(TextStyle())))
  }

  @Test func withoutUnicodeAllIsASCII() throws {
    #expect(try conversation(TextStyle(usesUnicode: false)).filter { !$0.isASCII } == "")
  }

  @Test func aModelsTextCannotDriveTheTerminal() throws {
    let bench = try Workbench()
    let model = "screen A\ncoordinator App { start { root A } }\nscenario \"x\u{1B}[2J\" { launch }"
    try Files.write(model, to: bench.path("odd.flow"))
    let output = bench.type("load odd.flow", "scenarios", "play 1", "why \u{1B}[2J")
    #expect(output.contains("[2J"))
    #expect(!output.unicodeScalars.contains("\u{1B}"))
  }

  static let wrappings: [(StyledText, [String])] = [
    ("one two three", ["- one two", "  three"]),
    ("one \(StyledText("two six").unbroken)", ["- one", "  two six"]),
    (StyledText("one two three").unbroken, ["- one two", "  three"]),
    ("一覧 詳細 画面", ["- 一覧", "  詳細", "  画面"]),
    ("a/very/long/path x", ["- a/very/long/path", "  x"]),
    ("one\n\ntwo", ["- one", "", "  two"]),
  ]

  @Test(arguments: wrappings)
  func wraps(text: StyledText, lines: [String]) {
    #expect(TextStyle(width: 10).lines(text, prefix: "- ") == lines)
  }
}
