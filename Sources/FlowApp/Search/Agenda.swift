/// Something for the search to try.
enum Errand {
  /// A step with no moment before it is a launch, or enters a screen before any launch.
  case step(Step, offer: AppOffer?, from: Place?)
  /// A step that was taken, with one more choice made otherwise.
  case vary(Moment, from: Place?, choice: String, option: String, isGuess: Bool)
  /// Lets each request be answered, one after the other.
  case answerAll(Place)
  /// Uses each control of a screen without leaving it, as in filling a form.
  case fillIn(Place)
  /// Leaves the screen and those under it, to see what stays in memory.
  case leave(Place)
  /// The same steps on another device.
  case changeIdiom(Moment, String)
  case launchByLink(Moment)
}

/// The errands to run, lowest rank first, and in the order they came within a rank.
struct Agenda {
  static let lastRank = 40

  private var queues = [ArraySlice<Errand>](repeating: [], count: lastRank + 1)

  mutating func add(_ errand: Errand, rank: Int) {
    // What ranks so low will never have its turn, and would only keep its moment in memory.
    guard rank <= Self.lastRank else { return }
    queues[max(rank, 0)].append(errand)
  }

  /// An errand's rank only rises as others like it are run, so it is worked out again here.
  mutating func next(ranking rank: (Errand) -> Int) -> (errand: Errand, rank: Int)? {
    while let level = queues.firstIndex(where: { !$0.isEmpty }) {
      let errand = queues[level].removeFirst()
      let now = rank(errand)
      if now <= level { return (errand, level) }
      add(errand, rank: now)
    }
    return nil
  }
}
