import FlowEditing
import FlowLanguage
import TestSupport
import Testing

struct FormatterTests {
  static let layouts: [(String, String)] = [
    ("", ""),
    (
      "\n\n screen   A{action a,b( n :0 ... 3 )}\n\n\n\nscreen B {}",
      "screen A { action a, b(n: 0...3) }\n\nscreen B { }\n"
    ),
    ("\u{FEFF}screen A\r\n{\r\n\r\n\taction a;\r\n\r\n}\r", "screen A {\n  action a\n}\n"),
    (
      "<<<<<<< a\nscreen  A\n=======\nscreen B\n>>>>>>> b\n",
      "<<<<<<< a\nscreen  A\n=======\nscreen B\n>>>>>>> b\n"
    ),
    ("screen A; screen B ;;", "screen A\nscreen B\n"),
    (
      "@ main coordinator A { stack s\nstart{push B;root s;} }",
      "@main coordinator A {\n  stack s\n  start { push B; root s }\n}\n"
    ),
    (
      "func f() {\nif a\n{\npop\n}\nelse if(b){ pop }\nelse { pop }\n}",
      "func f() {\n  if a {\n    pop\n  } else if (b) { pop }\n  else { pop }\n}\n"
    ),
    ("start {\npresent A\nthen { pop }\n}", "start {\n  present A then { pop }\n}\n"),
    ("screen A {\naction a,\n           b\n}", "screen A {\n  action a,\n    b\n}\n"),
    ("enum E {\na,\n    b\n}", "enum E {\n  a,\n  b\n}\n"),
    (
      "steps s {\nexpect stack[\nA,\nB\n]\n}",
      "steps s {\n  expect stack [\n    A,\n    B\n  ]\n}\n"
    ),
    ("always a&&\n! b||n-1<=- 2", "always a &&\n  !b || n - 1 <= -2\n"),
    ("always -1 < n", "always -1 < n\n"),
    ("allow   no-effect   A", "allow no-effect A\n"),
    (
      "steps s { launch pad a = .b  c= -1; set a=.b; resize .compact }",
      "steps s { launch pad a=.b c=-1; set a = .b; resize .compact }\n"
    ),
    ("service api{load→ok|failed}", "service api { load -> ok | failed }\n"),
    ("scenario\u{A0}“Say \\\"hi\\\"” { }", "scenario \"Say \\\"hi\\\"\" { }\n"),
    (
      "screen A {// why  \n/* how */action a/* b */,c\n      // end\n}",
      "screen A {  // why\n  /* how */ action a /* b */ , c\n  // end\n}\n"
    ),
    ("screen A // why\n{\n}", "screen A  // why\n{\n}\n"),
    (
      "start {   @\"A.swift:1\" // why\npop; pop   @ \"A.swift:2\"\n}",
      "start { @ \"A.swift:1\"  // why\n  pop; pop @ \"A.swift:2\"\n}\n"
    ),
    // Broken text keeps its indentation, which tells where the brace is missing.
    ("screen A {\n    action a,b\nscreen  B", "screen A {\n    action a, b\nscreen B\n"),
    ("always a ! = b", "always a ! = b"),
  ]

  @Test(arguments: layouts)
  func laysOut(text: String, expected: String) {
    #expect(formatted(text) == expected)
    #expect(formatted(expected) == expected)
  }

  @Test(
    arguments: ["Tests/Cases/spec", "Tests/Cases/reports", "Tests/Cases/apps"].flatMap(
      Repository.flowFiles))
  func keepsMeaningAndComments(path: String) throws {
    let text = try Repository.text(at: path)
    let result = formatted(text)
    #expect(formatted(result) == result)
    #expect(comments(in: result) == comments(in: text))
    #expect(try meaning(of: result, at: path) == meaning(of: text, at: path))

    var generator = SeededGenerator(seed: UInt64(text.utf8.count))
    #expect(formatted(respaced(text, using: &generator)) == result)
  }

  private func comments(in text: String) -> [String] {
    TokenList(text).trivia.map { SourceFile(path: "", text: text).text(at: $0.location) }
  }

  /// The checked program, but for where things were written.
  private func meaning(of text: String, at path: String) throws -> String {
    let program = try #require(Loader().load(text: text, path: path).program)
    func steps(_ body: [Instruction]) -> [String] {
      body.flatMap { instruction in
        switch instruction.kind {
        case .step(let step): [program.text(of: step)]
        case .expect(let expectation): [program.text(of: expectation)]
        case .include(let list): ["do \(list.index)"]
        case .repeat(let count, let body): ["repeat \(count)"] + steps(body) + ["end"]
        case .branch(let query, let first, let second):
          [query.text] + steps(first) + ["else"] + steps(second) + ["end"]
        }
      }
    }
    let bodies = program.scenarios.map(\.body) + program.stepLists.map(\.body)
    return
      "\(program.code.statements) \(program.code.expressions) \(program.handlers.map(\.trigger)) \(bodies.map(steps))"
  }

  /// The same tokens on the same lines, with other blanks.
  private func respaced(_ text: String, using generator: inout SeededGenerator) -> String {
    let list = TokenList(text)
    let file = SourceFile(path: "", text: text)
    var result = ""
    var end = 0
    for range in (list.tokens.map(\.range) + list.trivia.map(\.location.range)).sorted(by: {
      $0.lowerBound < $1.lowerBound
    }) {
      let gap = file.text(in: end..<range.lowerBound)
      result += gap.filter(\.isNewline).map { _ in " \r\n" }.joined()
      if !gap.isEmpty {
        result += [" ", "\t", "   ", "\u{A0}"].randomElement(using: &generator) ?? ""
      }
      result += file.text(in: range)
      end = range.upperBound
    }
    return result
  }
}
