import FlowEngine
import FlowExplorer
import FlowLanguage
import TestSupport
import Testing

/// Each model says in its comments what `explore` finds in it.
struct CaseTests {
  static let files = Repository.flowFiles(in: "Tests/Cases").filter {
    // The wallet takes too long without optimization.
    (try? Repository.text(at: $0).contains("// explore finds:")) == true
      && !$0.hasSuffix("wallet.flow")
  }

  @Test(arguments: files)
  func findsWhatTheModelSays(path: String) throws {
    let lines = try Repository.text(at: path).split(separator: "\n")
    let said = { (prefix: String) in
      lines.filter { $0.hasPrefix(prefix) }.map { $0.dropFirst(prefix.count).split(separator: " ") }
    }
    let wanted = said("// explore finds:").filter { $0 != ["nothing"] }
    let words = said("// explore options:").flatMap { $0 }
    var options = Explorer.Options()
    options.doubleTaps = words.contains("--double-taps")
    options.flagFlips = words.contains("--flag-flips")
    if let index = words.firstIndex(of: "--max-leaks") {
      options.bounds.fix(leaks: try #require(Int(words[index + 1])))
    }

    let program = try #require(Loader().load(path: path).program)
    let findings = Explorer(Model(program), options: options).run().discoveries.map(\.finding)
    for claim in wanted {
      let isFound = findings.contains { finding in
        let names = finding.subjects.map { Substring(program.name(of: $0)) }
        return finding.kind.rawValue == claim[0] && claim.dropFirst().allSatisfy(names.contains)
      }
      #expect(isFound, "\(claim)")
    }
    guard wanted.isEmpty || !path.hasSuffix(".bug.flow") else { return }
    let others = findings.filter { finding in
      finding.isError(strict: path.hasSuffix(".fixed.flow"))
        && !wanted.contains { $0[0] == finding.kind.rawValue }
    }
    #expect(others.map(\.kind) == [])
  }
}
