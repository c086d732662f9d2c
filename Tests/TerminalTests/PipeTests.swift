import FlowSystem
import TestSupport
import Testing

struct PipeTests {
  private func sandbox() throws -> Sandbox {
    let model = try Files.text(at: Repository.path("Tests/FlowConsoleTests/Models/signup.flow"))
    return try Sandbox(["a.flow": model, "broken.flow": "screen {"])
  }

  static let runs: [(String, String, Int32, String)] = [
    ("a.flow", "tap signUp\r\nexpect top == Credentials", 0, "flow> tap signUp\n  Welcome.signUp"),
    ("a.flow", "tap signUp\n\nback\ntap close", 1, "flowsim: line 3: back is not possible"),
    ("a.flow", "tap signUp; tap submit; back", 1, "`expect finding leaked-coordinator Avatar`"),
    ("a.flow", "tap signUpp", 2, "did you mean 'signUp'?"),
    ("a.flow", "quit\nback", 0, "flow> quit\n"),
    ("a.flow --idiom pad --set signedIn=true", "launch\nhistory", 0, "launch pad signedIn=true"),
    ("a.flow --set nothing=true", "", 2, "nothing"),
    ("broken.flow", "", 2, "broken.flow:1:"),
    ("missing.flow", "", 2, "missing.flow"),
    ("--idiom pad", "example back-button", 0, "launched on a pad"),
  ]

  @Test(arguments: runs)
  func exitStatus(arguments: String, input: String, status: Int32, words: String) throws {
    let outcome = try sandbox().shell("flowsim \(arguments)", input: input)
    #expect(outcome.status == status)
    #expect(outcome.output.contains(words))
  }

  @Test func aSaveThatCannotBeWrittenWholeLeavesTheFile() throws {
    let sandbox = try sandbox()
    let before = try sandbox.text(of: "a.flow")
    // The limit on file size stands in for a full disk. It does not apply to the pipe to cat.
    let outcome = try sandbox.shell(
      "(ulimit -f 1; flowsim a.flow 2>&1) | cat", input: "play 1\nsave")
    #expect(outcome.output.contains("can't write a.flow"))
    #expect(try sandbox.text(of: "a.flow") == before)
    #expect(try Files.names(in: sandbox.folder) == ["a.flow", "broken.flow"])
  }

  @Test func aClosedPipeEndsEndlessInput() throws {
    let outcome = try sandbox().shell("yes restart | flowsim a.flow | head -n 1")
    #expect(outcome.output.hasPrefix("  loaded a.flow"))
  }
}
