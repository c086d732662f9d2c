/// What the search has tried and how that went, from which it ranks what to try next.
struct Experience {
  /// Errands of this rank and above only repeat, in another state, what was tried.
  static let repeatRank = 8

  private struct Tally {
    var tries = 0
    /// The tries since one last showed something new.
    var idleTries = 0
    var work = 0
  }

  private var tallies: [String: Tally] = [:]
  private var states: Set<Int> = []
  private var views: Set<Int> = []
  /// For each screen, the steps that were seen to close it.
  private(set) var waysOut: [String: [Step]] = [:]

  var stateCount: Int { states.count }

  private subscript(key: String) -> Tally { tallies[key] ?? Tally() }

  /// Names a step wherever it is on offer, and then only on screens that were opened alike.
  private static func keys(_ step: Step, _ offer: AppOffer?, _ place: Place?) -> (String, String) {
    guard let offer, let place else { return (step.text, step.text) }
    let mode = place.moment.isAlone ? "alone " : ""
    let screen = offer.kind.isUsers ? offer.screen ?? place.moment.layout.topName : ""
    // Alerts and other screens of the platform differ only by what opened them.
    let opener = offer.kind.isUsers && !place.isAppScreen ? place.opener : ""
    let wide = "\(mode)\(opener)|\(screen)|\(step.text)"
    return (wide, "\(wide)|\(place.opener)|\(place.moment.layout.topName)")
  }

  func rank(_ step: Step, offer: AppOffer?, at place: Place?) -> Int {
    guard let offer, let place else { return 0 }
    let (wide, narrow) = Self.keys(step, offer, place)
    let isRare = offer.kind == .cancelledSwipe || offer.kind == .system || offer.kind == .fire
    if self[wide].tries == 0 { return isRare ? 3 : 1 }
    let penalty = Self.log(self[wide].idleTries) + Self.cost(self[wide].work)
    if self[narrow].tries == 0 { return (offer.kind.isUsers && !isRare ? 3 : 5) + penalty }
    let lead = place.isPromising ? 4 : 0
    return Self.repeatRank + 1 - lead + Self.log(self[narrow].idleTries) + penalty
  }

  func rank(varying moment: Moment, choice: String, option: String, isGuess: Bool) -> Int {
    let anywhere = self["\(choice)=\(option)"]
    let here = self["\(moment.action) \(choice)=\(option)"]
    let penalty = Self.cost(moment.record.work) + (isGuess ? 1 : 0)
    if anywhere.tries == 0 { return 2 + penalty }
    if here.tries == 0 { return 4 + penalty + Self.log(anywhere.idleTries) }
    let lead = moment.record.newCode > 0 ? 4 : 0
    return Self.repeatRank + 2 - lead + penalty + 2 * Self.log(here.idleTries)
  }

  mutating func note(_ moment: Moment, from place: Place?, isNew: Bool) {
    let (wide, narrow) = Self.keys(moment.step, moment.offer, place)
    var keys = [wide, narrow]
    for choice in moment.record.choices {
      let answer = "\(choice.name)=\(choice.options[choice.taken])"
      keys += [answer, "\(moment.action) \(answer)"]
    }
    for key in keys.distinct { count(key, isNew: isNew, work: moment.record.work) }

    guard moment.offer?.kind.isUsers == true, let top = moment.parent?.layout.top,
      moment.record.closed.contains(where: top.names.contains),
      let screen = moment.parent?.layout.topName,
      !waysOut[screen, default: []].contains(moment.step)
    else { return }
    waysOut[screen, default: []].append(moment.step)
  }

  /// Counts a choice that was asked for but never came up, so that it is not asked for ever.
  mutating func noteVarying(_ moment: Moment, choice: String, option: String) {
    for key in ["\(choice)=\(option)", "\(moment.action) \(choice)=\(option)"]
    where self[key].tries == 0 {
      count(key, isNew: false, work: moment.record.work)
    }
  }

  private mutating func count(_ key: String, isNew: Bool, work: Int) {
    let old = self[key]
    tallies[key] = Tally(tries: old.tries + 1, idleTries: isNew ? 0 : old.idleTries + 1, work: work)
  }

  /// True the first time that it is asked about a key.
  mutating func isFirst(_ key: String) -> Bool {
    defer { count(key, isNew: true, work: 0) }
    return self[key].tries == 0
  }

  /// Whether no moment showed the user this before.
  mutating func isNewView(_ moment: Moment) -> Bool {
    var hasher = Fingerprint()
    hasher.add(moment.layout.front.flatMap(\.names))
    hasher.add(moment.offers.filter(\.kind.isUsers).map(\.text) + [moment.isAlone ? "alone" : ""])
    return views.insert(hasher.value).inserted
  }

  mutating func isNewState(_ place: Place) -> Bool {
    var hasher = Fingerprint()
    hasher.add(place.moment.layout.shape)
    hasher.add(place.moment.offers.map(\.text).filter { !$0.contains(" #") }.sorted())
    hasher.add([place.opener, place.flavour, place.moment.isAlone ? "alone" : ""])
    return states.insert(hasher.value).inserted
  }

  private static func log(_ count: Int) -> Int { Int.bitWidth - count.leadingZeroBitCount }
  private static func cost(_ work: Int) -> Int { log(work / 150_000) }
}

/// FNV-1a. Swift's own hashes differ from run to run, and so could the search.
private struct Fingerprint {
  private(set) var value = 0x4bf2_9ce4_8422_2325

  mutating func add(_ texts: [String]) {
    for text in texts {
      for byte in text.utf8 { value = (value ^ Int(byte)) &* 0x100_0000_01b3 }
      value = (value ^ 0xff) &* 0x100_0000_01b3
    }
  }
}
