import FlowReports
import FlowTeaching

extension ConsoleCommand {
  static var explain: Self {
    Self(
      "explain", "[KIND]", purpose: .learn, summary: "Explain a kind of finding, and its fix",
      details: "With no KIND it explains the finding on screen, or else lists the kinds.",
      example: "explain retain-cycle", completions: { _ in Explanation.all.map(\.kind) },
      action: { console, argument throws(ConsoleError) in
        let onScreen = console.walk?.record?.allFindings.first?.kind.rawValue
        guard let kind = argument.isEmpty ? onScreen : argument else {
          return console.say(lines: Explanation.index(style: console.style, indent: 2))
        }
        guard let explanation = Explanation.named(kind) else {
          throw ConsoleError(unknown: "kind of finding", kind, among: Explanation.all.map(\.kind))
        }
        console.say(lines: explanation.lines(style: console.style, indent: 2) + [""])
        console.say("\("example \(explanation.kind)", .command) opens this model.")
      })
  }
}
