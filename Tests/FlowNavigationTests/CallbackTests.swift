import FlowNavigation
import Testing

struct CallbackTests {
  private var host = Host()

  @Test mutating func pushAndPop() {
    host.push("b")
    #expect(
      host.settle() == """
        b.willMove(nav) b.load a.willDisappear b.willAppear nav.willShow(b,a) a.didDisappear \
        b.didAppear b.didMove(nav) nav.didShow(b,a)
        """)
    host.on("nav") { $0.goBack(on: $1) }
    #expect(
      host.settle() == """
        b.willMove b.willDisappear a.willAppear nav.willShow(a,b) b.didDisappear a.didAppear \
        b.didMove nav.didShow(a,b) b.closed b.release
        """)
  }

  @Test mutating func screensInTheMiddleOfAPopGoFirst() {
    host.set("nav", "a", "b", "c")
    host.settle()
    host.edit(host["nav"], .popTo(host["a"]))
    #expect(host.settle().contains("nav.willShow(a,c) b.didMove b.closed b.release c.didDisappear"))
  }

  @Test mutating func screensThatStayOnAStackHearNothing() {
    host.push("b")
    host.settle()
    host.set("nav", "c", "b")
    #expect(
      host.settle() == "a.willMove c.willMove(nav) a.didMove a.closed a.release c.didMove(nav)")
    #expect(host.children(of: "nav") == "c b")
  }

  @Test mutating func aFullScreenModalAndItsCompletion() {
    host.present("m", .fullScreen)
    host.state.update { $0.requestCompletion(7) }
    #expect(
      host.settle() == """
        m.load m.willPresent nav.willDisappear a.willDisappear m.willAppear m.didAppear \
        nav.didDisappear a.didDisappear 7.completion
        """)
  }

  @Test mutating func onlyASwipeSendsDidDismiss() {
    host.present("m")
    host.settle()
    var swiped = host
    swiped.on("window") { $0.swipeDown(in: $1) }
    #expect(swiped.settle() == "m.willDisappear m.didDisappear m.didDismiss m.closed m.release")
    host.on("m") { $0.dismiss(from: $1) }
    #expect(host.settle() == "m.willDisappear m.didDisappear m.closed m.release")
  }

  @Test mutating func aPoppedScreenIsMovingAndADismissedStackIsBeingDismissed() {
    _ = host.make("modal", .stack)
    host.set("modal", "b", "c")
    host.present("modal")
    host.settle()
    var seen: [String] = []
    let watch: (inout Host, String) -> Void = { host, text in
      guard text.hasSuffix("Disappear") else { return }
      let name = String(text.prefix { $0 != "." })
      let motion = host.on(name) { $0.motion(of: $1) }.map { "\($0)" }
      let parent = host.ask(name) { $0.parent(of: $1) }
      let presenter = host.ask(name) { $0.presenter(of: $1) }
      seen.append(([text] + [motion, parent, presenter].map { $0 ?? "-" }).joined(separator: " "))
    }
    host.edit(host["modal"], .pop)
    host.settle(watch)
    host.on("b") { $0.dismiss(from: $1) }
    host.settle(watch)
    #expect(
      seen == [
        "c.willDisappear fromParent modal nav", "c.didDisappear fromParent - -",
        "modal.willDisappear dismissed - nav", "b.willDisappear - modal nav",
        "modal.didDisappear dismissed - -", "b.didDisappear - modal -",
      ])
    #expect(host.on("modal") { $0.motion(of: $1) } == nil)
  }

  @Test mutating func aCancelledBackSwipeTakesItsCallbacksBackAndPutsOffAPush() {
    host.push("b")
    host.settle()
    let nav = host["nav"]
    host.state.update { $0.cancelBackSwipe(on: nav) }
    var during = ""
    let heard = host.settle { host, text in
      guard text == "a.willAppear" else { return }
      host.push("c")
      during = host.children(of: "nav")
    }
    #expect(during == "a")
    #expect(
      heard.hasPrefix(
        """
        b.willMove b.willDisappear a.willAppear nav.willShow(a,b) c.willMove(nav) b.release \
        c.release a.willDisappear a.didDisappear b.willAppear b.didAppear c.load
        """))
    #expect(host.children(of: "nav") == "a b c")
    #expect(host.holds.values.allSatisfy { $0 == 0 })
  }

  @Test mutating func aCancelledSwipeDownIsBeingDismissedOnlyAtFirst() {
    host.present("m", .zoom)
    host.settle()
    let window = host["window"]
    host.state.update { $0.requestCompletion(1) }
    host.state.update { $0.cancelSwipeDown(in: window) }
    var isDismissed: [Bool] = []
    let heard = host.settle { host, _ in
      isDismissed.append(host.on("m") { $0.motion(of: $1) } == .dismissed)
    }
    #expect(heard == "m.willDisappear m.willAppear m.didAppear 1.completion")
    #expect(isDismissed == [true, false, false, false])
  }

  @Test mutating func tabsThatAreSetWhileLoadingJoinTheRound() {
    _ = host.make("tabs", .tabs)
    host.set("tabs", "old")
    host.setRoot("tabs")
    let heard = host.settle { host, text in
      if text == "tabs.load" { host.set("tabs", "x", "y") }
    }
    #expect(heard.contains("tabs.willAppear x.willAppear"))
    #expect(!heard.contains("old.load") && !heard.contains("y.load"))
    host.on("y") { $0.tapTab($1) }
    #expect(host.settle() == "y.load y.willAppear x.willDisappear x.didDisappear y.didAppear")
  }

  @Test mutating func aForgottenControllerIsNeverNamedAgain() {
    host.push("b")
    host.on("a") { $0.forget($1) }
    #expect(
      host.settle()
        == "b.willMove(nav) b.load b.willAppear nav.willShow(b) b.didAppear b.didMove(nav) nav.didShow(b)"
    )
  }
}
