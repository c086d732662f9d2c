import FlowLanguage
import FlowReports
import FlowSystem
import TestSupport
import Testing

@testable import FlowConsole
@testable import FlowEngine

struct FixTests {
  private static let model = """
    notification ping
    screen A { action go; on go { keep self; dismiss then { post ping } } }
    screen B {
      strong delegate
      on notification ping strong {
        dismiss
      }
    }
    screen Plain
    @main coordinator App {
      stack one, two, three
      start { start Child on two owned by app; root one }
      func idle() {}
    }
    coordinator Child { stack nav }
    """

  @Test func everyKindOfEditIsWrittenIntoTheText() throws {
    let program = try #require(Loader().load(text: Self.model).program)
    func statement(_ start: String) throws -> StatementID {
      try #require(
        program.code.statements.ids.first {
          program.text(at: program.code.location(of: $0)) == start
        })
    }
    func handler(_ start: String) throws -> ID<Handler> {
      try #require(
        program.handlers.ids.first { program.quote(program.handlers[$0].location).hasPrefix(start) }
      )
    }
    func variant(_ name: String) throws -> VariantID {
      try #require(program.types.first { $0.name == name }?.variants.last)
    }
    func stack(_ name: String) throws -> ID<StackName> {
      try #require(program.stackNames.ids.first { program.stackNames[$0].text == name })
    }
    let start = try statement("start Child on two owned by app")
    let edits: [(Edit, String)] = [
      (.changeOwner(start, .stack), "{ start Child on two owned by stack; root one }"),
      (.remove(try statement("keep self")), "on go { dismiss then"),
      (.remove(try statement("root one")), "owned by app }"),
      (.remove(try statement("dismiss")), "strong {\n  }"),
      (.remove(try statement("post ping")), "then { }"),
      (.insert(.releaseSelf, after: start), "by app; release self; root one"),
      (.complete(try statement("dismiss"), with: .releaseSelf), "dismiss then { release self }\n"),
      (
        .complete(try statement("dismiss then { post ping }"), with: .releaseSelf),
        "then { release self; post ping }"
      ),
      (.extend(try handler("on notif"), with: .releaseSelf), "{\n    release self\n    dismiss\n"),
      (.extend(try handler("func idle"), with: .releaseSelf), "idle() { release self }"),
      (
        .addHandler(try variant("App"), .didDismiss(nil), .releaseSelf),
        "{}\n  on didDismiss { release self }\n}"
      ),
      (.setDelegate(try variant("B"), .weak), "screen B {\n  on notification"),
      (.setDelegate(try variant("Plain"), .strong), "screen Plain { strong delegate }"),
      (.setDelegate(try variant("Child"), .strong), "{ stack nav; strong delegate }"),
      (.weakenObserver(try handler("on notif")), "on notification ping {"),
      (.weakenStack(try variant("Child"), try stack("nav")), "{ weak stack nav }"),
      (
        .weakenStack(try variant("App"), try stack("two")), "stack one; weak stack two; stack three"
      ),
    ]
    for (edit, expected) in edits {
      let text = FixEdits(Fix(edits: [edit]), in: program).changes.map(\.new.text).joined()
      #expect(text.contains(expected))
    }
  }

  /// Wherever a scenario of these files leaves a finding with a fix, `fix` removes that finding.
  @Test func fixesOfRealModelsWorkAndSave() throws {
    var count = 0
    for model in PropertyTests.models + Repository.flowFiles(in: "Scenarios") {
      let bench = try Workbench(style: TextStyle(width: 200, isBrief: true))
      bench.console.load(path: model)
      guard bench.console.walk?.program.scenarios.isEmpty == false else { continue }
      bench.type("play 1")
      let walk = try #require(bench.console.walk)
      guard let finding = walk.record?.allFindings.first(where: { $0.fix != nil }) else { continue }
      count += 1
      let name = walk.program.words(for: finding)
      #expect(bench.type("fix").hasPrefix("  changed "), "\(model)")
      let fixed = try #require(bench.console.walk)
      #expect(fixed.steps.count == walk.steps.count, "\(model)")
      #expect(fixed.record?.allFindings.map(fixed.program.words(for:)).contains(name) == false)
      #expect(bench.type("save fixed.flow").contains("✓ saved"), "\(model)")
    }
    #expect(count >= 10)
  }
}
