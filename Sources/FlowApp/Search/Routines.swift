/// Runs of several steps that no one step's promise would lead to.
struct Routines {
  private static let leavingWords = ["cancel", "close", "done", "ok", "dismiss", "back"]

  let search: Search

  /// A screen often shows nothing until all of its requests have answered.
  func answerAll(from start: Place) {
    var place = start
    var tried: Set<String> = []
    for _ in 0..<16 {
      let offer = place.moment.offers.last { $0.kind == .answer && !tried.contains($0.text) }
      guard let offer else { break }
      guard let next = search.take(Step(text: offer.text), from: place),
        !isInterrupted(next, since: place)
      else {
        tried.insert(offer.text)
        continue
      }
      // A twin takes the text of the one that has answered.
      if next.moment.offers.count >= place.moment.offers.count { tried.insert(offer.text) }
      place = next
    }
    goOn(from: place, start: start)
  }

  /// Takes each tap that stays on the screen, so that the others are tried after all of them.
  func fillIn(from start: Place) {
    var place = start
    for offer in start.moment.offers.filter({ $0.kind == .tap }).prefix(24) {
      guard let next = search.take(Step(text: offer.text), from: place),
        next.moment.layout.shape == start.moment.layout.shape,
        taps(at: next) >= taps(at: place)
      else { continue }
      place = next
    }
    goOn(from: place, start: start)
    if place !== start { leave(place) }
  }

  /// Closes what is on top, up to and including a screen of the app and the one under it.
  func leave(_ start: Place) {
    var place = start
    var appScreens = 0
    for _ in 0..<4 where appScreens < 2 {
      let next = waysOut(of: place).prefix(3).lazy
        .compactMap { [place] in search.take($0, from: place, alwaysJudging: true) }
        .first { !$0.moment.record.closed.isEmpty }
      guard let next else { break }
      if place.isAppScreen { appScreens += 1 }
      place = next
    }
    // What cannot be left may still have made a cycle that nothing reaches.
    if place === start { search.judgeLeaks(at: start.moment) }
  }

  private func waysOut(of place: Place) -> [Step] {
    let offers = place.moment.offers
    let gestures = offers.filter(\.kind.isWayOut).map { Step(text: $0.text) }
    let known = search.experience.waysOut[place.moment.layout.topName] ?? []
    let likely = offers.filter { offer in
      let words = offer.text.lowercased().split { !$0.isLetter }
      return offer.kind == .tap && Self.leavingWords.contains { words.contains($0[...]) }
    }
    let steps = gestures + known + likely.map { Step(text: $0.text) }
    return steps.distinct.filter { place.moment.offer($0.text) != nil }
  }

  private func taps(at place: Place) -> Int { place.moment.offers.count { $0.kind == .tap } }

  /// Whether an alert has come up, behind which nothing can be tapped.
  private func isInterrupted(_ next: Place, since place: Place) -> Bool {
    place.isAppScreen && !next.isAppScreen
  }

  private func goOn(from place: Place, start: Place) {
    guard place !== start else { return }
    place.isPromising = true
    search.planSteps(from: place)
  }
}
