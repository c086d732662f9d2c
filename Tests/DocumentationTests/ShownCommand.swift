/// One `$ command` of a console block, and the lines shown after it.
struct ShownCommand {
  private static let prompts = ["flow> ", "....> "]

  var command: String
  var shown: [String] = []

  static func all(in lines: [String]) -> [ShownCommand] {
    var commands: [ShownCommand] = []
    for line in lines {
      if line.hasPrefix("$ ") {
        commands.append(ShownCommand(command: String(line.dropFirst(2))))
      } else if !commands.isEmpty {
        commands[commands.count - 1].shown.append(line)
      }
    }
    return commands
  }

  /// What is typed at flowsim's prompts.
  var input: String {
    shown.compactMap { line in
      Self.prompts.first(where: line.hasPrefix).map { line.dropFirst($0.count) + "\n" }
    }.joined()
  }

  /// Whether the output is as shown. A line `...` stands for any lines, and `...` for any text.
  func matches(_ output: String) -> Bool {
    let lines = output.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    let expected = Self.tidy(shown)
    let runs = expected.split(omittingEmptySubsequences: false) { $0.drop { $0 == " " } == "..." }
    return Self.fit(runs.map(Array.init), into: Self.tidy(lines)) { pattern, line in
      let pieces = pattern.split(separator: "...", omittingEmptySubsequences: false)
      return Self.fit(pieces.map(Array.init), into: Array(line), where: ==)
    }
  }

  /// Without what a reader cannot see: spaces at the ends of lines, and blank lines at the end.
  private static func tidy(_ lines: [String]) -> [String] {
    let trimmed = lines.map { String($0.reversed().drop { $0 == " " }.reversed()) }
    return trimmed.reversed().drop(while: \.isEmpty).reversed()
  }

  /// Whether `whole` is these runs in order, with anything between one and the next.
  private static func fit<Element>(
    _ runs: [[Element]], into whole: [Element], where isMatch: (Element, Element) -> Bool
  ) -> Bool {
    var position = 0
    for (index, run) in runs.enumerated() {
      let latest = whole.count - run.count
      guard position <= latest else { return false }
      let start = (position...latest).first { start in
        (index > 0 || start == 0) && (index < runs.count - 1 || start == latest)
          && zip(run, whole[start...]).allSatisfy(isMatch)
      }
      guard let start else { return false }
      position = start + run.count
    }
    return true
  }
}
