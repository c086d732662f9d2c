import FlowReports

extension ConsoleCommand {
  static var help: Self {
    Self(
      "help", "[NAME]", purpose: .learn, summary: "Explain a command or a step, with an example",
      example: "help save\nhelp swipe", aliases: ["?"], completions: { _ in topicNames },
      action: { console, name throws(ConsoleError) in
        if name.isEmpty { return console.showHelp() }
        if let command = named(name) {
          let details = command.details.isEmpty ? "" : " " + command.details
          return console.show(
            HelpTopic(command.usage, command.summary + "." + details, command.example))
        }
        guard let topic = HelpTopic.named(name.firstWord) else {
          throw ConsoleError(unknown: "command or step", name, among: topicNames)
        }
        console.show(topic)
      })
  }

  static var quit: Self {
    Self("quit", purpose: .learn, summary: "Leave, as Ctrl-D does", aliases: ["exit", "q"]) {
      console, _ in console.hasQuit = true
    }
  }

  private static var topicNames: [String] { all.map(\.name) + HelpTopic.all.map(\.name) }
}

extension Console {
  fileprivate func showHelp() {
    let steps = Self.instructionWords.map { StyledText($0, .command) }.dotted
    say("\("Use the app", .strong), with the lines of a scenario")
    say(lines: style.lines(steps, indent: 4))
    let commands = ConsoleCommand.all
    let rows: [[StyledText]] = ConsoleCommand.Purpose.allCases.flatMap { purpose in
      [["\(purpose.rawValue, .strong)"]]
        + commands.filter { $0.purpose == purpose }.map {
          ["  \($0.name, .command) \($0.operands, .faint)", "\($0.summary)"]
        }
    }
    say(table: rows)
    output.line()
    say(
      """
      \("help NAME", .command) gives an example. \("help declare", .command) shows how to type \
      screens and coordinators, and \("help keys", .command) how to edit a line.
      """)
  }

  fileprivate func show(_ topic: HelpTopic) {
    say("\(topic.usage, .strong)")
    say("\(topic.text)")
    guard !topic.example.isEmpty else { return }
    output.line()
    say(lines: topic.example.lines.map { style.render("    \(String($0), .command)") })
  }
}
