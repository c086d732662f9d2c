import FlowMachine

/// Lets time pass on a scratch copy, so that what is only held for a while goes.
struct Waiter {
  let runner: Runner

  private var machine: Machine { runner.machine }

  /// Lets each request and delay end, and those that they start. Returns why the state that this
  /// leaves rests on a guess, if it does.
  func finishOneShotWork() -> String? {
    var doubt: String?
    for _ in 0..<8 {
      let waiting = attempt { () throws(Interruption) in
        machine.elements(of: try machine.call("_pendingAnswers")).compactMap(\.integer)
      }
      guard let waiting, !waiting.isEmpty else { break }
      for work in waiting.prefix(40) where !call("_runWaiting", work) {
        doubt = "the answer to a request could not be run"
        call("_cancelWaiting", work)
      }
    }
    return doubt
  }

  /// Whether the object goes if the work that holds it goes on: a countdown, or a poll that ends.
  func isFreedInTime(_ object: Tracked, by path: [Edge]) -> Bool {
    guard path.first?.reference.label == "_Later.waiting" else { return false }
    let start = runner.save()
    defer { runner.restore(start) }
    var questions: [Choice] = []
    if outlasts(object, turns: 130, answers: [:], questions: &questions) == false { return true }
    // That a request fails is no way for a poll to end, but that it says "done" is.
    let flags = questions.filter { Set($0.options) == ["true", "false"] }
    return flags.prefix(4).contains { flag in
      runner.restore(start)
      let answers = [flag.name: flag.options[1 - flag.taken]]
      return !outlasts(object, turns: 4, answers: answers, questions: &questions)
    }
  }

  private func outlasts(
    _ object: Tracked, turns: Int, answers: [String: String], questions: inout [Choice]
  ) -> Bool {
    let heap = machine.inspector
    let limit = runner.work + Runner.fuel / 4
    for turn in 0..<turns where heap.isAlive(object) && runner.work < limit {
      let starts = heap.rootEdges.filter { $0.reference.label == "_Later.waiting" }
      let reach = Reach(from: starts, in: heap) { edge in
        edge.holder != object.cell
          && runner.recorder.ledger.open[heap.track(edge.target).serial] == nil
      }
      runner.otherWork += 10 * reach.order.count
      let path = reach.path(to: object.cell)
      guard let work = path.first(where: { heap.facts(of: $0.target).typeName == "_Waiting" }),
        call("_runWaiting", heap.track(work.target).serial, answers: answers)
      else { break }
      if turn < 2 { questions += machine.choices.made }
    }
    return heap.isAlive(object)
  }

  @discardableResult
  private func call(_ function: String, _ work: Int, answers: [String: String] = [:]) -> Bool {
    attempt(answers: answers) { () throws(Interruption) in
      try runner.callAndSettle(function, [Value(work)])
    } != nil
  }

  /// Runs some code, or leaves the state as it was if that stops.
  func attempt<Result>(
    answers: [String: String] = [:], _ body: () throws(Interruption) -> Result
  ) -> Result? {
    let before = runner.save()
    runner.begin(answers: answers)
    do {
      let result = try body()
      try runner.callAndSettle("_dropGuesses")
      return result
    } catch {
      runner.restore(before)
      return nil
    }
  }
}
