import TestSupport
import Testing

struct CompletionTests {
  @Test(arguments: [
    ("flowsim ch", "check"), ("flowsim run --fa", "--fail-fast"),
    ("flowsim run --idiom p", "phone|pad"),
    ("flowsim run --format = j", "json|junit"), ("flowsim check a", "a b.flow"),
    ("flowsim help ru", "run"), ("flowsim run --filter a", ""), ("flowsim a", "a b.flow"),
  ])
  func bashOffers(line: String, expected: String) throws {
    let sandbox = try Sandbox([
      "a b.flow": "", "a.txt": "",
      "try": """
      eval "$(flowsim completions bash)"
      COMP_WORDS=(\(line))
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _flowsim
      IFS='|'; printf %s "${COMPREPLY[*]}"
      """,
    ])
    #expect(try sandbox.shell("bash try").output == expected)
  }
}
