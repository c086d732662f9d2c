import FlowLanguage
import Foundation
import TestSupport
import Testing

/// Each file in `Messages` is a series of `=== title`, a model, `---`, and all that loading it says.
/// `RECORD=1` rewrites what follows each `---`.
struct MessageTests {
  @Test(arguments: ["syntax", "braces", "names", "types", "swift", "warnings", "accepted"])
  func saysExactlyThis(topic: String) throws {
    let path = Repository.path("Tests/FlowLanguageTests/Messages/\(topic).txt")
    let sections = ("\n" + (try Repository.text(at: path))).components(separatedBy: "\n=== ")
      .dropFirst()
    #expect(!sections.isEmpty)
    var recording: [String] = []
    for section in sections {
      let parts = section.components(separatedBy: "\n---")
      let title = parts[0].prefix { $0 != "\n" }
      let model = String(parts[0].dropFirst(title.count + 1))
      let diagnostics = Loader(givesAdvice: topic == "warnings") { _ throws(ReadFailure) in
        throw .missing
      }
      .load(text: model, path: "a.flow").diagnostics
      let said = diagnostics.map { "\n" + $0.rendered() }.joined() + "\n"
      #expect(said == parts[1], "\(title)")
      #expect(diagnostics.isEmpty == (topic == "accepted"), "\(title)")
      recording.append("=== \(parts[0])\n---\(said)")
    }
    if ProcessInfo.processInfo.environment["RECORD"] == "1" {
      try recording.joined(separator: "\n").write(toFile: path, atomically: true, encoding: .utf8)
    }
  }

  @Test(arguments: [
    ("Welcom", "Welcome"), ("sumbit", "submit"), ("HOME", "Home"), ("HomeViewController", "Home"),
    ("Cart", nil), ("x", nil),
  ])
  func suggestsOnlyWhatIsClose(name: String, expected: String?) {
    #expect(closestName(to: name, among: ["Home", "Welcome", "submit", "y"]) == expected)
  }

  @Test(arguments: [
    ("abc", 3), ("設定", 4), ("e\u{301}", 1), ("👨‍👩‍👧", 2), ("❤️", 2), ("한", 2), ("›✗", 2),
  ])
  func measuresColumns(text: String, width: Int) {
    #expect(displayWidth(of: text) == width)
  }

  @Test func keepsControlCharactersOffTheTerminal() {
    let said = Loader().load(text: "screen \u{1B}[2J A").diagnostics.map { $0.rendered() }.joined()
    #expect(said.contains("U+001B") && !said.contains("\u{1B}"))
  }
}
