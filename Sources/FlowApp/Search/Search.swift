/// Takes the step that is most likely to run new code, again and again, within a budget of work.
final class Search {
  /// The work that is always worth spending on steps that only repeat others.
  private static let patience = 1_500_000

  let runner: Runner
  let judge: LeakJudge
  private(set) var harvest: Harvest
  private(set) var experience = Experience()

  private let options: AppExplorer.Options
  private let appScreens: Set<String>
  private var agenda = Agenda()
  /// Where screens are entered from: a launch, so that the app has set up its services.
  private var firstLaunch: Place?
  private var lastProgress = 0
  private var twins: [String: Place] = [:]

  init(_ runner: Runner, options: AppExplorer.Options) {
    self.runner = runner
    self.options = options
    judge = LeakJudge(runner)
    harvest = Harvest()
    appScreens = Set(runner.screens.map(\.name))
  }

  /// `mustStop` is asked between errands.
  func run(mustStop: () -> AppExploration.Ending?) -> AppExploration.Ending {
    for idiom in runner.idioms { add(.step(.launch(idiom), offer: nil, from: nil)) }
    let fromLaunch = work(until: options.budget / 10 * 6, mustStop)
    guard fromLaunch == .nothingNew || fromLaunch == .budget else { return fromLaunch }
    let unreached = runner.screens.map(\.name).filter { harvest.reached[$0] == nil }
    if unreached.isEmpty && fromLaunch == .nothingNew { return .nothingNew }
    for name in unreached { add(.step(.enter(name), offer: nil, from: firstLaunch)) }
    return work(until: options.budget, mustStop)
  }

  private func work(until limit: Int, _ mustStop: () -> AppExploration.Ending?)
    -> AppExploration.Ending
  {
    while runner.work < limit {
      if let ending = mustStop() { return ending }
      guard let (errand, rank) = agenda.next(ranking: rank) else { return .nothingNew }
      if rank >= Experience.repeatRank, runner.work > 2 * lastProgress + Self.patience {
        return .nothingNew
      }
      run(errand)
    }
    return .budget
  }

  private func add(_ errand: Errand) { agenda.add(errand, rank: rank(errand)) }

  private func rank(_ errand: Errand) -> Int {
    switch errand {
    case .step(let step, let offer, let place): experience.rank(step, offer: offer, at: place)
    case .vary(let moment, _, let choice, let option, let isGuess):
      experience.rank(varying: moment, choice: choice, option: option, isGuess: isGuess)
    case .answerAll: 1
    case .fillIn, .changeIdiom, .launchByLink: 3
    case .leave: 4
    }
  }

  private func run(_ errand: Errand) {
    let routines = Routines(search: self)
    switch errand {
    case .step(let step, _, let place): take(step, from: place)
    case .vary(let moment, let place, let choice, let option, _):
      take(moment.step.answering([choice: option]), from: place)
      experience.noteVarying(moment, choice: choice, option: option)
    case .answerAll(let place): routines.answerAll(from: place)
    case .fillIn(let place): routines.fillIn(from: place)
    case .leave(let place): routines.leave(place)
    case .changeIdiom(let moment, let idiom): repeatSteps(of: moment, on: idiom)
    case .launchByLink(let moment):
      if let (finding, cold) = LinkJudge(runner: runner).lostLink(warm: moment) {
        harvest.add(finding, at: cold)
      }
    }
  }

  /// Takes a step, judges it, and plans what follows from it. Nil unless it came to rest.
  @discardableResult
  func take(_ step: Step, from previous: Place?, alwaysJudging: Bool = false) -> Place? {
    guard (previous?.moment.depth ?? -1) < options.maxSteps ?? .max,
      let moment = runner.take(step, from: previous?.moment)
    else { return nil }
    let isNewView = moment.isAtRest && experience.isNewView(moment)
    let isNew = harvest.add(moment) || moment.record.newCode > 0 || isNewView
    if isNew { lastProgress = runner.work }
    experience.note(moment, from: previous, isNew: isNew)
    planVariations(of: moment, from: previous)
    guard moment.isAtRest else { return nil }

    let place = Place(moment, after: previous, appScreens: appScreens)
    if firstLaunch == nil && step.launch != nil { firstLaunch = place }
    if !moment.record.closed.isEmpty {
      let trip = "trip \(previous?.opener ?? "") \(moment.action) \(moment.step.line)"
      if experience.isFirst(trip) || isNew || alwaysJudging { judgeLeaks(at: moment) }
    }
    let isNewState = experience.isNewState(place)
    // A screen that appears a second time may set itself up twice.
    let isBack = !moment.record.closed.isEmpty && place.isAppScreen && previous?.isAppScreen == true
    let hints = moment.record.hints + (isBack ? ["back on \(moment.layout.topName)"] : [])
    for hint in hints where experience.isFirst(hint) { place.isPromising = true }
    if isNew || isNewState || place.isPromising { planSteps(from: place) }
    if moment.record.newCode > 0 && moment.record.closed.isEmpty || isNewView { add(.leave(place)) }
    return place
  }

  func judgeLeaks(at moment: Moment) {
    let leaks = judge.leaks(at: moment).map { ($0, moment) } + judge.overdue
    judge.overdue = []
    for (leak, moment) in leaks where harvest.add(leak.finding, object: leak.object, at: moment) {
      lastProgress = runner.work
    }
  }

  func planSteps(from place: Place) {
    let moment = place.moment
    // A screen that opens itself would go on for ever, and a bare host has nothing to try.
    guard moment.layout.repeats(of: appScreens) <= 2, !moment.record.wasInVain || !moment.isAlone,
      !moment.isAlone || moment.layout.screens.contains(where: isApps)
    else { return }
    let offers = moment.offers.filter { !moment.isAlone || $0.kind != .link }
    let answers = offers.filter { $0.kind == .answer }.map(\.text)
    if answers.count > 1, experience.isFirst("answers \(moment.layout.topName) \(answers)") {
      add(.answerAll(place))
    }
    for offer in offers { add(.step(Step(text: offer.text), offer: offer, from: place)) }
    let taps = offers.filter { $0.kind == .tap }.map(\.text)
    if taps.count > 1, place.isAppScreen,
      experience.isFirst("form \(moment.isAlone) \(moment.layout.topName) \(taps.count)")
    {
      add(.fillIn(place))
    }
  }

  private func isApps(_ screen: AppScene.Screen) -> Bool {
    screen.names.contains(where: appScreens.contains)
  }

  private func planVariations(of moment: Moment, from previous: Place?) {
    for choice in moment.record.choices
    where runner.fixedAnswers[choice.name] == nil && moment.step.answers[choice.name] == nil {
      for option in choice.options where option != choice.options[choice.taken] {
        add(
          .vary(
            moment, from: previous, choice: choice.name, option: option, isGuess: choice.isGuess))
      }
    }
    if moment.record.didReadIdiom && moment.depth > 0 {
      for idiom in runner.idioms where idiom != moment.idiom {
        let key = "idiom \(moment.action) \(moment.layout.topName) \(previous?.opener ?? "")"
        if experience.isFirst(key) || moment.record.newCode > 0 { add(.changeIdiom(moment, idiom)) }
      }
    }
    if moment.offer?.kind == .link, LinkJudge.canLaunch(by: moment),
      experience.isFirst("cold \(moment.step.text) \(moment.layout.topName)")
    {
      add(.launchByLink(moment))
    }
  }

  private func repeatSteps(of moment: Moment, on idiom: String) {
    var place: Place?
    var lines = ""
    for step in moment.steps.on(idiom) {
      lines += step.line + "\n"
      guard let next = twins[lines] ?? take(step, from: place) else { return }
      twins[lines] = next
      place = next
    }
  }
}

extension [Step] {
  /// The same steps on another device.
  func on(_ idiom: String) -> [Step] {
    map { step in step.launch.map { .launch(idiom, link: $0.link).answering(step.answers) } ?? step
    }
  }
}
