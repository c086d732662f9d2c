import FlowEngine
import FlowLanguage
import FlowReports

extension ConsoleCommand {
  static var next: Self {
    Self("next", purpose: .steps, summary: "List every step that is possible now") {
      console, _ throws(ConsoleError) in
      let walk = try console.requireWalk()
      let steps = walk.simulator.possibleSteps + [Step(.launch(Launch()))]
      console.say(StepMenu(steps, in: walk.program).whole)
    }
  }

  static var undo: Self {
    Self(
      "undo", "[N]", purpose: .steps, summary: "Take back the last step, or N", example: "undo 2"
    ) { console, argument throws(ConsoleError) in
      let (walk, count) = (try console.requireWalk(), try count(from: argument))
      guard walk.undoableCount > 0 else { return console.say("there is nothing to undo") }
      let previous = walk.record?.state
      let lines = walk.undo(count)
      console.unjudgedLine = nil
      console.say("undid \(listing(lines.map(\.step)))")
      console.pause()
      console.showState(after: lines.contains { $0.step.firstWord == "launch" } ? nil : previous)
    }
  }

  static var redo: Self {
    Self("redo", "[N]", purpose: .steps, summary: "Make undone steps again", example: "redo 2") {
      console, argument throws(ConsoleError) in
      try console.redo(count(from: argument))
    }
  }

  static var restart: Self {
    Self(
      "restart", purpose: .steps, summary: "Launch again, with the same idiom and flags",
      details: "undo comes back to where you were."
    ) { console, _ throws(ConsoleError) in
      let walk = try console.requireWalk()
      console.run(walk.steps.prefix(1).map(Instruction.init), on: walk)
    }
  }

  static var history: Self {
    Self("history", purpose: .steps, summary: "List the steps so far") {
      console, _ throws(ConsoleError) in
      let walk = try console.requireWalk()
      let text = StepText(walk.program, style: console.style)
      var rows: [[StyledText]] = []
      walk.forEachRecord { record in
        let findings: [StyledText] = record.findings.map {
          "\($0.symbol) \(walk.program.words(for: $0))"
        }
        rows.append([
          "\(rows.count, .faint)", "\(walk.program.text(of: record.step), .command)",
          ([text.path(in: record.state, limit: 3)] + findings).dotted,
        ])
      }
      console.say(table: rows)
      if !walk.undone.isEmpty {
        console.say(row: "Undone", listing(walk.undone.reversed().map(\.step)))
      }
    }
  }

  private static func count(from argument: String) throws(ConsoleError) -> Int {
    if argument == "all" { return .max }
    guard let count = argument.isEmpty ? 1 : Int(argument), count > 0 else {
      throw ConsoleError(
        "\(argument, .strong) is not a number of steps", hint: "say 1 or more, or all")
    }
    return count
  }

  fileprivate static func listing(_ steps: [String]) -> StyledText {
    steps.count > 6 ? "\(steps.count) steps" : steps.map { StyledText($0, .command) }.dotted
  }
}

extension Console {
  func redo(_ count: Int) throws(ConsoleError) {
    let walk = try requireWalk()
    guard !walk.undone.isEmpty else { return say("there is nothing to redo") }
    var previous: AppState?
    var made: [String] = []
    defer {
      if !made.isEmpty {
        say("redid \(ConsoleCommand.listing(made))")
        showStep(after: previous)
      }
    }
    while made.count < count, let line = walk.undone.last, !host.isInterrupted() {
      let before = walk.record?.state
      judgeLastStep()
      do { _ = try walk.perform(line) } catch {
        note(.failed, "\(line.step) is not possible:  \(error.message.plain)")
        return say("✗", .error, "\(line.step, .strong) is not possible:  \(error.message)")
      }
      walk.undone.removeLast()
      made.append(line.step)
      (previous, unjudgedLine) = (before, lineNumber)
    }
  }
}
