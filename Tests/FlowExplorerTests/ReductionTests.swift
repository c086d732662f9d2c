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
      options.bounds.leaks = 100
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
