import FlowMachine
import Testing

@Suite struct UnknownTests {
  struct Case: CustomTestStringConvertible {
    var source: String
    var answers: [String: String] = [:]
    var output: String
    /// Each as `name=option`, with `?` after a guess.
    var choices: [String]

    var testDescription: String { source }
  }

  static let cases = [
    Case(
      source: "if Remote.isOn { print(1) }; if Remote.isOn { print(2) }",
      output: "1\n2\n", choices: ["Remote.isOn=true?"]),
    Case(
      source: "if Remote.isOn { print(1) }; if !Remote.isOn { print(2) }",
      answers: ["Remote.isOn": "false"], output: "2\n", choices: ["Remote.isOn=false?"]),
    Case(
      source: "func f() { if Remote.isOff { return }; print(1) }; f()",
      output: "1\n", choices: ["Remote.isOff=false?"]),
    Case(
      source: """
        enum Plan { case free, paid(seats: Int) }
        struct User { var plan: Plan; var friends: [User] }
        let user = _input(User.self, "user")
        if case .paid = user.plan { print("paid", user.friends.count) }
        """,
      answers: ["User.plan": "paid"], output: "paid 1\n",
      choices: ["User.plan=paid", "User.friends=one"]),
    Case(
      source: """
        let name = _input(String?.self, "name")
        if name == nil { print("none") }
        if let name { print(name) } else { print("still none") }
        """,
      answers: ["name": "nil"], output: "none\nstill none\n", choices: ["name=nil"]),
    Case(
      source: """
        let kind = _input(String.self, "kind")
        switch kind { case "a": print(1); case "b": print(kind); default: print(3) }
        """,
      answers: ["kind is a": "false"], output: "b\n",
      choices: ["kind is a=false", "kind is b=true"]),
    Case(
      source: """
        let (a, b) = (_input(Int.self, "a"), _input(Int.self, "b"))
        let (first, second) = (a == b, b == a)
        if first, second { print(a == b) }
        """,
      output: "true\n", choices: ["a is b=true"]),
    Case(source: "while Remote.isBusy { print(1) }; print(2)", output: "2\n", choices: []),
    Case(
      source: "let view = Gadget(); view.size = 3; print(view.size)", output: "3\n", choices: []),
  ]

  @Test(arguments: cases)
  func aBranchOnAnUnknownIsANamedChoice(_ row: Case) throws {
    try withMachine(row.source) { machine in
      machine.choices.reset(answers: row.answers)
      try machine.runScript()
      let made = machine.choices.made.map {
        "\($0.name)=\($0.options[$0.taken])\($0.isGuess ? "?" : "")"
      }
      #expect(machine.output == row.output)
      #expect(made == row.choices)
    }
  }

  @Test(arguments: [
    ("func spin() -> Int { while true {} }; _ = spin(); print(1)", "spin loops too long"),
    ("func dive() -> Int { dive() }; _ = dive(); print(1)", "dive calls itself without end"),
    ("func fork() { fork(); fork() }; fork(); print(1)", "fork calls itself without end"),
    ("let gone: Int? = nil; _ = gone!; print(1)", "a nil value is unwrapped"),
  ])
  func codeThatCannotGoOnGivesAGuess(source: String, guess: String) throws {
    try withMachine(source) { machine in
      try machine.runScript()
      #expect(machine.output == "1\n")
      #expect(machine.choices.guesses == [guess])
    }
  }

  @Test func unknownCallsAreCounted() throws {
    try withMachine("Tracker.log(1); Tracker.log(2); _ = #stringify(1)") { machine in
      try machine.runScript()
      #expect(machine.unknowns == ["Tracker.log": 2, "syntax #stringify": 1])
    }
  }
}
