import FlowSystem
import TestSupport
import Testing

struct GenerateTests {
  @Test(arguments: 1...12 as ClosedRange<UInt64>)
  func whatItWritesPassesAndLeavesNothingToAdd(seed: UInt64) throws {
    let sandbox = try Sandbox(["app.flow": RandomApp(seed: seed).text])
    let output = sandbox.path("made/more.flow")
    let command = ["generate", sandbox.path("app.flow"), "-o", output, "--max-states", "200"]
    let first = flowsim(command)
    try #require(first.status == 0, "\(first.errors)")
    let text = try Files.text(at: output)

    let run = flowsim("run", output)
    #expect(run.status == 0, "\(run.output)")
    #expect(flowsim(command).status == 0)
    #expect(try Files.text(at: output) == text)
  }

  @Test func itCoversTheStarterModelInPlaceAndKeepsItsLineEndings() throws {
    let sandbox = try Sandbox()
    let path = sandbox.path("app.flow")
    _ = flowsim("init", path)
    let lines = try Files.text(at: path).split(separator: "\n").prefix { !$0.hasPrefix("scenario") }
    let model = lines.joined(separator: "\r\n")
    try Files.write(model, to: path)

    #expect(flowsim("generate", path, "-o", path).status == 0)
    let text = try Files.text(at: path)
    #expect(text.hasPrefix(model + "\r\n\r\n// Reaches") && !text.contains { $0 == "\n" })
    #expect(
      flowsim("run", path, "--strict", "--coverage").output.hasSuffix("4 passed, coverage 100%\n"))
    #expect(flowsim("generate", path).errors == "The scenarios already reach everything.\n")
  }

  @Test func itNamesWhatCannotBeReachedAndTheBugsOnTheWay() throws {
    let sandbox = try Sandbox([
      "app.flow": """
      screen Home { action open }
      screen Orphan
      coordinator App {
        start { root Home }
        on Home.open { push Home }
      }
      """
    ])
    let result = flowsim("generate", sandbox.path("app.flow"))
    #expect(
      result.output.contains("has a bug")
        && result.output.contains("  tap open\n  expect finding no-stack App\n"))
    #expect(result.errors.hasSuffix("found no way to:\n  app.flow:2  screen Orphan\n"))
  }
}
