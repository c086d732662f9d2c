import FlowCode
import FlowMachine
import FlowReader

/// A machine with the platform, and the source as the app's `main.swift`.
func withMachine<Result>(_ source: String, _ body: (Machine) throws -> Result) throws -> Result {
  try Machine.onLargeStack {
    let machine = Machine(AppImage(sources: ["main.swift": source]))
    machine.fuel = 20_000_000
    return try body(machine)
  }
}

extension Machine {
  func runScript() throws {
    _ = try call("_runTopLevelCode")
    _ = try call("_settle")
    try releaseResults()
  }
}

/// What the program prints.
func runOnMachine(_ source: String) throws -> String {
  try withMachine(source) { machine in
    try machine.runScript()
    return machine.output
  }
}
