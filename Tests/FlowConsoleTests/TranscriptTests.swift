import FlowLanguage
import FlowSystem
import Foundation
import TestSupport
import Testing

@testable import FlowConsole

/// Each file in `Transcripts` is a conversation, and ends with its outcome in brackets.
///
/// `flow> ` and `  ... ` start typed lines, `$ ` a shell command, and `# ` a remark. `# width 60`
/// and `# ascii` change the style. With `RECORD=1`, the files are rewritten instead of compared.
struct TranscriptTests {
  static let folder = Repository.path("Tests/FlowConsoleTests/Transcripts")
  static let names = (try? Files.names(in: folder)) ?? []

  @Test(arguments: names)
  func transcript(name: String) throws {
    let path = Paths.join(Self.folder, name)
    let expected = try Files.text(at: path)
    let actual = try replay(expected)
    if Environment.current["RECORD"] != nil { return try Files.write(actual, to: path) }
    let (wanted, got) = (
      expected.components(separatedBy: "\n"), actual.components(separatedBy: "\n")
    )
    let same = zip(wanted, got).prefix { $0 == $1 }.count
    #expect(
      Array(got.dropFirst(same).prefix(6)) == Array(wanted.dropFirst(same).prefix(6)),
      "\(path):\(same + 1)")
  }

  @Test func everyCommandIsInATranscript() throws {
    let texts = try Self.names.map { try Files.text(at: Paths.join(Self.folder, $0)) }
    let typed = texts.flatMap { $0.split(separator: "\n") }.filter { $0.hasPrefix("flow> ") }
    let words = Set(
      typed.compactMap { $0.split(separator: " ").dropFirst().first.map(String.init) })
    #expect(ConsoleCommand.all.map(\.name).filter { !words.contains($0) } == [])
  }

  @Test func noCommandHidesAStepOrADeclaration() {
    let names = ConsoleCommand.all.flatMap { [$0.name] + $0.aliases }
    #expect(names.count == Set(names).count)
    let keywords = (Word.instructions + Word.declarations).map(\.rawValue)
    #expect(names.filter(keywords.contains) == [])
  }

  private func replay(_ transcript: String) throws -> String {
    let bench = try Workbench()
    var text = ""
    for line in transcript.split(separator: "\n").map(String.init) {
      if line.hasPrefix("flow> ") || line.hasPrefix("  ... ") && bench.console.isMidInput {
        let input = String(line.dropFirst(6))
        text += bench.console.prompt + input + "\n"
        text += bench.type(input)
      } else if line.hasPrefix("$ ") {
        text += line + "\n" + (try bench.shell(String(line.dropFirst(2)))) + "\n"
      } else if line.hasPrefix("# ") {
        text += line + "\n"
        if line == "# ascii" { bench.console.style.usesUnicode = false }
        if line.hasPrefix("# width "), let width = Int(line.dropFirst(8)) {
          bench.console.style.width = width
        }
      }
    }
    let outcome = bench.console.finish()
    return text + bench.type() + "[\(outcome)\(bench.console.complaint.map { ": " + $0 } ?? "")]\n"
  }
}
