import FlowEngine
import FlowExplorer
import FlowLanguage
import Foundation
import TestSupport
import Testing

struct ReductionTests {
  /// `SEEDS=5000 swift test -c release --filter ReductionTests` tries more.
  static let seedCount = ProcessInfo.processInfo.environment["SEEDS"].flatMap(UInt64.init) ?? 60

  @Test func aCompleteSearchFindsWhatAPlainSearchFinds() throws {
    var compared = 0
    for seed in 0..<Self.seedCount {
      let text = RandomApp(seed: seed).text
      let model = Model(try #require(Loader().load(text: text).program, "seed \(seed):\n\(text)"))
      var options = Explorer.Options()
      options.bounds.fix(leaks: 100)
      options.bounds.fix(instances: 3)
      options.coldLinks = false
      options.bounds.states = Self.seedCount > 100 ? 1000 : 60
      options.doubleTaps = seed % 5 == 0
      options.flagFlips = seed % 7 == 0
      let exploration = Explorer(model, options: options).run()
      let discoveries = exploration.discoveries.filter { $0.finding.kind != .unreached }
      for discovery in discoveries { try expectReplay(of: discovery, in: model, seed: seed) }

      guard exploration.verdict == .complete,
        let plain = PlainSearch(
          model, doubleTaps: options.doubleTaps, flagFlips: options.flagFlips,
          limit: options.bounds.states * 8)
      else { continue }
      compared += 1
      let found = Dictionary(
        uniqueKeysWithValues: discoveries.map {
          (
            FindingKey($0.finding),
            PlainSearch.Result(severity: $0.finding.severity, length: $0.steps.count)
          )
        })
      for key in Set(found.keys).union(plain.found.keys) {
        #expect(found[key] == plain.found[key], "seed \(seed): \(key.kind) at line \(key.line)")
      }
    }
    #expect(compared > Self.seedCount / 2)
  }

  /// Each has a bug that only a jump finds, where going one step at a time would not.
  @Test(arguments: [
    ("screen B { action go; disable back }", "push B", "", "always !(v && top == A)"),
    ("screen B { action go }", "push B locked", "", "always !(v && top == A)"),
    ("screen B { action go }", "push B", "on A.willAppear { assert alive(C) == 0 }", ""),
    ("screen B { action go }", "watch; push B", "on didPop C { assert top != A }", ""),
    ("screen B { action go; on didAppear { v = false } }", "push B", "", "always !(v && top == A)"),
  ])
  func theBackMenuIsTriedWhereItDiffersFromBack(
    middle: String, push: String, handler: String, rule: String
  ) throws {
    try expectOneBrokenRuleAsPlainSearchDoes(
      """
      var v = false
      \(rule)
      screen A { action go }
      \(middle)
      screen C
      @main coordinator App {
        stack main
        start { push A; root main }
        on A.go { v = true; \(push) }
        on B.go { v = true; push C }
        \(handler)
      }
      """)
  }

  @Test(arguments: [
    "disable tabs", "on willDisappear { if !w { v = false } }",
  ])
  func eachTabIsTriedWhereTheWayToItMatters(member: String) throws {
    try expectOneBrokenRuleAsPlainSearchDoes(
      """
      var v = false
      var w = false
      always !(v && top == C)
      screen A
      screen B { action arm, leave; \(member) }
      screen C
      @main coordinator App {
        start { root tabs(A, B, C) }
        on B.arm { v = true }
        on B.leave { w = true; select A; later { w = false } }
      }
      """)
  }

  private func expectOneBrokenRuleAsPlainSearchDoes(_ text: String) throws {
    let model = Model(try #require(Loader().load(text: text).program))
    let plain = try #require(PlainSearch(model, doubleTaps: false, flagFlips: false, limit: 500))
    let found = Explorer(model).run().discoveries.filter { $0.finding.kind == .brokenRule }
    #expect(found.count == 1)
    #expect(
      found.map(\.steps.count)
        == plain.found.filter { $0.key.kind == .brokenRule }.map(\.value.length))
  }

  /// The steps are written out and read back, as a user would have them.
  private func expectReplay(of discovery: Discovery, in model: Model, seed: UInt64) throws {
    let text = discovery.steps.map(model.program.text(of:)).joined(separator: "\n")
    let app = Simulator(model)
    for instruction in try PromptCompiler(model.program).instructions(text).get() {
      guard case .step(let step) = instruction.kind else { continue }
      try app.perform(step)
    }
    if discovery.isReplayable {
      #expect(
        app.severity(of: FindingKey(discovery.finding)) == discovery.finding.severity,
        "seed \(seed)")
    } else if discovery.finding.kind == .deadEnd {
      #expect(app.state.top.map { [$0.subject] } == discovery.finding.subjects, "seed \(seed)")
    }
  }
}
