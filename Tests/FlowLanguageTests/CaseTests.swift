import FlowLanguage
import TestSupport
import Testing

struct CaseTests {
  static let sound = ["spec", "search", "reports", "apps"].flatMap {
    Repository.flowFiles(in: "Tests/Cases/\($0)")
  }

  @Test(arguments: sound)
  func loadsAndPrintsItsStepsBack(path: String) throws {
    let result = Loader().load(path: path)
    let program = try #require(
      result.program, "\(result.diagnostics.map { $0.rendered() }.joined(separator: "\n"))")
    let compiler = PromptCompiler(program)
    for instruction in program.scenarios.flatMap(\.body) {
      switch instruction.kind {
      case .step(let step):
        guard
          case .step(let parsed) = try compiler.instructions(program.text(of: step)).get().first?
            .kind
        else {
          Issue.record("\(program.text(of: step)) is no step")
          continue
        }
        #expect(parsed == step)
      case .expect(let expectation):
        let written = program.text(at: instruction.location).split(whereSeparator: \.isWhitespace)
        #expect(program.text(of: expectation) == written.joined(separator: " "))
      default: break
      }
    }
  }

  @Test(arguments: Repository.flowFiles(in: "Tests/Cases/reports").prefix(8))
  func givesOneMessageForAnyMissingBrace(path: String) throws {
    let file = SourceFile(path: path, text: try Repository.text(at: path))
    var openings: [Token] = []
    for token in TokenList(file.text).tokens
    where token.kind == .leftBrace || token.kind == .rightBrace {
      let opening = token.kind == .leftBrace ? token : openings.removeLast()
      if token.kind == .leftBrace { openings.append(token) }
      let text =
        file.text(in: 0..<token.range.lowerBound) + file.text(in: token.range.upperBound..<Int.max)
      #expect(
        Loader().load(text: text).diagnostics.map(\.line) == [Int(opening.line)],
        "line \(token.line)")
    }
  }

  /// The first line of each is `// error at LINE: word`.
  @Test(arguments: Repository.flowFiles(in: "Tests/Cases/invalid"))
  func givesOneMessageForOneMistake(path: String) throws {
    let header = try Repository.text(at: path).prefix { $0 != "\n" }.dropFirst("// error at ".count)
      .split(separator: ": ")
    let result = Loader().load(path: path)
    #expect(result.program == nil)
    #expect(result.diagnostics.map(\.line) == [Int(header[0])])
    #expect(result.diagnostics.contains { ($0.message + ($0.fix ?? "")).contains(header[1]) })
  }
}
