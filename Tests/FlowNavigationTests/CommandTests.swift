import FlowNavigation
import Testing

struct CommandTests {
  struct Use: CustomTestStringConvertible, Sendable {
    var testDescription: String
    var fault: NavigationFault?
    var run: @Sendable (inout Host) -> NavigationFault?

    init(
      _ name: String, _ fault: NavigationFault?,
      _ run: @escaping @Sendable (inout Host) -> NavigationFault?
    ) {
      (testDescription, self.fault, self.run) = (name, fault, run)
    }
  }

  static let uses = [
    Use("a second modal", .alreadyPresenting) { $0.present("m") ?? $0.present("n") },
    Use("a modal from a modal", nil) { $0.present("m") ?? $0.present("n", from: "m") },
    Use("a modal during a search", nil) { $0.present("m", .inContext) ?? $0.present("n") },
    Use("a caller with no place", .notInWindow) { $0.present("m", from: "stray") },
    Use("a covered caller", .notInWindow) { host in
      host.present("m", .fullScreen)
      host.settle()
      return host.present("n")
    },
    Use("a caller that is yet to appear", nil) { $0.push("b") ?? $0.present("m", from: "b") },
    Use("a caller that has just been popped", nil) { host in
      host.push("b")
      host.settle()
      host.edit(host["nav"], .pop)
      return host.present("m", from: "b")
    },
    Use("a caller that was popped earlier", .notInWindow) { host in
      host.push("b")
      host.edit(host["nav"], .pop)
      host.settle()
      return host.present("m", from: "b")
    },
    Use("a modal straight after a dismissal", nil) { host in
      host.present("m", .fullScreen)
      host.settle()
      host.on("a") { $0.dismiss(from: $1) }
      return host.present("n")
    },
    Use("presenting what is on a stack", .shownTwice) { $0.push("b") ?? $0.present("b") },
    Use("pushing twice", .shownTwice) { $0.push("b") ?? $0.push("b") },
    Use("listing twice", .shownTwice) { $0.set("nav", "b", "b") },
    Use("pushing a stack on itself", .shownTwice) { $0.push("nav") },
    Use("pushing what was just popped", nil) { host in
      host.push("b") ?? host.edit(host["nav"], .pop) ?? host.push("b")
    },
    Use("popping to a stranger", .notOnStack) { $0.edit($0["nav"], .popTo($0["b"])) },
    Use("a new root under a modal", .rootSwapUnderModal) { $0.present("m") ?? $0.setRoot("b") },
    Use("the same root under a modal", nil) { $0.present("m") ?? $0.setRoot("nav") },
    Use("a modal in each of two windows", nil) { host in
      _ = host.makeWindow("second")
      return host.setRoot("b", of: "second") ?? host.present("m") ?? host.present("n", from: "b")
    },
  ]

  private var host = Host()

  @Test(arguments: uses) func faults(_ use: Use) {
    var host = host
    #expect(use.run(&host) == use.fault)
    host.settle()
    #expect(host.holds.values.allSatisfy { $0 == 0 })
  }

  @Test mutating func aChildMovesFromHostToHostAndDoesNotClose() {
    let (a, b) = (host["a"], host["b"])
    host.on("child") { $0.addChild($1, to: a) }
    host.settle()
    host.push("b")
    host.on("child") { $0.addChild($1, to: b) }
    #expect(!host.settle().contains("child.closed"))
    #expect(host.children(of: "a") == "")
    #expect(host.visible() == "nav b child")
  }

  @Test mutating func aHiddenPageDoesNotAppear() {
    host.on("one") { $0.setHidden(true, $1) }
    host.set("a", "one", "two")
    #expect(host.settle() == "two.load two.willAppear two.didAppear")
  }

  @Test mutating func eachWindowHasItsOwnModals() {
    _ = host.makeWindow("second")
    host.setRoot("b", of: "second")
    host.present("m", .fullScreen)
    host.settle()
    #expect(host.ask("m") { $0.window(of: $1) } == "window")
    #expect(host.ask("b") { $0.presented(by: $1) } == nil)
    #expect(!host.on("b") { $0.dismiss(from: $1) })
    host.on("second") { $0.setHidden(true, $1) }
    #expect(host.settle() == "b.willDisappear b.didDisappear")
  }

  @Test(arguments: [(false, "split detail", "detail"), (true, "split nav a detail", "")])
  func showDetail(isRegular: Bool, visible: String, backTargets: String) {
    var host = host
    let split = host.make("split", .split)
    host.with { $0.setRegularWidth(isRegular) }
    host.set("split", "nav", "placeholder")
    host.setRoot("split")
    host.on("nav") { $0.select($1) }
    host.settle()
    host.on("detail") { $0.showDetail($1, in: split) }
    #expect(host.settle().contains("detail.didAppear"))
    #expect(host.visible() == visible)
    #expect(host.list("window") { $0.backTargets(in: $1) } == backTargets)
    guard !isRegular else { return }
    host.on("detail") { $0.goBack(on: $1) }
    #expect(host.visible() == "split nav a")
    #expect(host.children(of: "split") == "nav detail")
  }

  @Test mutating func tabsKeepTheirSelectionOrItsPosition() {
    _ = host.make("tabs", .tabs)
    host.set("tabs", "x", "y")
    host.on("y") { $0.select($1) }
    host.set("tabs", "y", "z")
    #expect(host.ask("tabs") { $0.selected(in: $1) } == "y")
    host.set("tabs", "w", "z")
    #expect(host.ask("tabs") { $0.selected(in: $1) } == "w")
  }

  @Test mutating func aScreenIsKeptBeforeItsStackLetsGo() {
    host.set("nav", "a", "b", "c")
    host.settle()
    host.set("nav", "a")
    var kinds: [Instruction.Kind] = []
    while let next = host.state.update({ $0.nextInstruction(runsRounds: false) }) {
      kinds.append(next.kind)
    }
    #expect(kinds == [.keep, .keep, .children, .willMove, .willMove])
  }

  @Test mutating func aCopyGoesItsOwnWayEvenInTheMiddleOfARound() {
    host.push("b")
    var copy: Host?
    let heard = host.settle { host, text in
      if text == "b.willAppear" { copy = host }
    }
    host.push("c")
    #expect(heard.hasSuffix("b.willAppear " + (copy?.settle() ?? "")))
    #expect(copy?.children(of: "nav") == "a b")
  }
}
