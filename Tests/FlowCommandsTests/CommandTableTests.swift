import FlowCommands
import Testing

struct CommandTableTests {
  @Test func namesAreUnique() {
    #expect(Set(Command.all.map(\.name)).count == Command.all.count)
    for command in Command.all {
      #expect(Set(command.options.map(\.name)).count == command.options.count, "\(command.name)")
    }
  }

  @Test func everyDocumentHasEveryCommandAndOption() {
    let documents = [
      ["man"], ["completions", "bash"], ["completions", "zsh"], ["completions", "fish"],
    ]
    .map { flowsim($0).output.filter { $0 != "\\" } }
    let overview = flowsim("--help").output
    for command in Command.all {
      let page = flowsim("help", command.name).output
      #expect(page == flowsim(command.name, "--help").output)
      #expect(overview.contains("\n  \(command.name) "))
      for word in [command.name] + command.options.map(\.name) {
        #expect(([page] + documents).allSatisfy { $0.contains(word) }, "\(command.name) \(word)")
      }
    }
  }

  @Test func helpFitsANarrowTerminal() {
    let lines = flowsim("--help", environment: ["COLUMNS": "50"]).output.split(separator: "\n")
    #expect(lines.count > Command.all.count)
    #expect(lines.filter { $0.count > 50 } == [])
  }

  @Test func version() {
    #expect(flowsim("--version").output == "flowsim \(Tool.version)\n")
  }
}
