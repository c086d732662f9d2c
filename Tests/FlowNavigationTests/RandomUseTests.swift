import FlowNavigation
import Testing

/// Apps give any command at any time, from callbacks too.
struct RandomUseTests {
  private struct Generator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ state >> 29
    }
  }

  private struct App {
    var state = NavigationState()
    var random: Generator
    var windows: [ViewID] = []
    var views: [ViewID] = []
    var stacks: [ViewID] = []
    // What UIKit would have, from the instructions alone.
    var children: [ViewID: [ViewID]] = [:]
    var modals: [ViewID: ViewID] = [:]
    var holds: [ViewID: Int] = [:]
    var appeared: Set<ViewID> = []

    init(seed: UInt64) {
      random = Generator(state: seed)
      windows = (0..<2).compactMap { _ in with { $0.createWindow() } }
      stacks = (0..<3).compactMap { _ in with { $0.create(.stack) } }
      let kinds: [ViewKind] = [.tabs, .split] + repeatElement(.screen, count: 8)
      views = stacks + kinds.compactMap { kind in with { $0.create(kind) } }
      for window in windows { with { $0.setHidden(false, window) } }
    }

    mutating func with<Result>(_ body: (inout Controllers) -> Result) -> Result {
      state.update { body(&$0.controllers) }
    }

    mutating func pick<Element>(_ options: [Element]) -> Element {
      options[Int.random(in: options.indices, using: &random)]
    }

    mutating func command() {
      let (a, b, c) = (pick(views), pick(views), pick(views))
      let (stack, window, flag) = (pick(stacks), pick(windows), pick([true, false]))
      let style: Layer.Style = pick([.sheet, .fullScreen, .inContext, .zoom])
      let choice = Int.random(in: 0..<14, using: &random)
      state.update { navigator in
        switch choice {
        case 0, 1, 2: _ = navigator.edit(stack, .push(a), isAnimated: flag)
        case 3: _ = navigator.edit(stack, flag ? .pop : .popTo(a), isAnimated: true)
        case 4: _ = navigator.edit(a, .replace([b, c]), isAnimated: flag)
        case 5: navigator.controllers.addChild(a, to: b)
        case 6: navigator.controllers.removeFromParent(a)
        case 7: navigator.controllers.select(a)
        case 8, 9: _ = navigator.controllers.present(a, as: style, from: b)
        case 10: _ = navigator.controllers.dismiss(from: a)
        case 11: _ = navigator.controllers.setRoot(flag ? stack : a, of: window)
        case 12: navigator.controllers.setHidden(flag, a)
        default: navigator.controllers.setRegularWidth(flag)
        }
      }
      carryOut(runsRounds: false)
    }

    mutating func gesture() {
      let (window, choice) = (pick(windows), pick([0, 1, 2, 3]))
      state.update { navigator in
        let target = navigator.controllers.backTargets(in: window).first
        switch choice {
        case 0: if let target { navigator.controllers.goBack(on: target) }
        case 1: if let target { navigator.cancelBackSwipe(on: target) }
        case 2: navigator.controllers.swipeDown(in: window)
        default: navigator.cancelSwipeDown(in: window)
        }
      }
    }

    mutating func carryOut(runsRounds: Bool) {
      var commandsLeft = runsRounds ? 3 : 0
      while let next = state.update({ $0.nextInstruction(runsRounds: runsRounds) }) {
        switch next.kind {
        case .keep: holds[next.view, default: 0] += 1
        case .release: holds[next.view, default: 0] -= 1
        case .children: children[next.view] = with { $0.children(of: next.view) }
        case .presents: modals[next.view] = next.other
        case .didAppear: appeared.insert(next.view)
        case .didDisappear: appeared.remove(next.view)
        default: break
        }
        if commandsLeft > 0, pick([true, false, false, false]) {
          commandsLeft -= 1
          command()
        }
      }
    }

    /// What the instructions have left out of step with the tables.
    mutating func firstMismatch() -> String? {
      for view in windows + views {
        if holds[view, default: 0] != 0 { return "holds" }
        if children[view, default: []] != with({ $0.children(of: view) }) { return "children" }
        if with({ $0.motion(of: view) }) != nil { return "motion" }
        let isPlaced = with { $0.window(of: view) } != nil
        let modal = with { $0.parent(of: view) == nil ? $0.presented(by: view) : nil }
        if modals[view] != modal { return "modal" }
        if appeared.contains(view) && !isPlaced { return "appeared with no place" }
      }
      let visible = windows.flatMap { window in with { $0.visibleViews(in: window) } }
      return appeared.isSuperset(of: visible) ? nil : "visible but has not appeared"
    }
  }

  // In the last two, a handler adds a dragged screen to its own stack.
  @Test(arguments: Array(0..<100 as Range<UInt64>) + [1412, 2428])
  func instructionsKeepUIKitInStep(seed: UInt64) {
    var app = App(seed: seed)
    for step in 0..<150 {
      if app.pick([true, true, false]) { app.command() } else { app.gesture() }
      app.carryOut(runsRounds: true)
      if let mismatch = app.firstMismatch() {
        Issue.record("\(mismatch) at step \(step)")
        return
      }
    }
  }
}
