import FlowEngine
import FlowLanguage
import FlowSystem

/// Tries every path through a model, on every idiom and flag, and finds the shortest to each bug.
///
/// The same model and options give the same result on any machine and with any number of threads,
/// unless the search is stopped.
package struct Explorer: Sendable {
  package struct Options: Sendable {
    /// The idiom, flags and app vars that every launch starts with.
    package var fixed: [Assignment] = []
    /// Steps, from a launch, to the state to explore from. Without any, every launch is explored.
    package var start: [Step] = []
    package var doubleTaps = false
    package var flagFlips = false
    package var coldLinks = false
    package var bounds = Bounds()
    package var timeLimit: Double?
    package var threadCount = Workers.count
    /// Whether to find steps to each coverage point.
    package var findsWitnesses = false
    /// Asked often, from any thread.
    package var shouldStop: @Sendable () -> Bool = { false }
    /// Called often, on the caller's thread.
    package var progress: @Sendable (Progress) -> Void = { _ in }

    package init() {}
  }

  package struct Bounds: Sendable {
    /// Live objects of one type beyond those at launch, and pending calls of one operation.
    package var instances = 3
    /// Standing leaks that are errors.
    package var leaks = 1
    package var steps: Int?
    /// The budget of one search.
    package var states = 200_000

    package init() {}
  }

  package struct Progress: Sendable {
    package var stateCount: Int
    package var depth: Int
    package var findingCount: Int
    package var scope: Scope
  }

  private let space: SearchSpace
  private let options: Options

  package init(_ model: Model, options: Options = Options()) {
    var space = SearchSpace(model)
    space.fixed = options.fixed
    space.start = options.start
    space.doubleTaps = options.doubleTaps
    space.flagFlips = options.flagFlips
    space.coldLinks = options.coldLinks
    self.space = space
    self.options = options
  }

  package func run() -> Exploration {
    var harvest = Harvest(space, findsWitnesses: options.findsWitnesses)
    let extent = widen(goal: nil) { search in
      harvest.gather(from: search)
      return false
    }
    return Exploration(
      extent: extent, discoveries: harvest.discoveries(within: extent), witnesses: harvest.witnesses
    )
  }

  /// The shortest steps to a state where a condition holds.
  package func shortestSteps(to goal: Query) -> Route {
    var steps: [Step]?
    let extent = widen(goal: goal) { search in
      steps = search.goal.map { search.steps(to: $0) }
      return steps != nil
    }
    return steps.map(Route.found) ?? .none(extent)
  }

  /// Searches everything. If that does not fit the budget, it searches ever wider scopes until one
  /// does not. `isDone` sees each search, fitting or not.
  private func widen(goal: Query?, isDone: (Search) -> Bool) -> Extent {
    let clock = Stopwatch()
    var hasFinished = false
    func search(_ scope: Scope) -> Extent {
      let search = Search(space, scope: scope, options: options, goal: goal, clock: clock)
      let extent = search.run()
      hasFinished = isDone(search) || extent.stop == .timeLimit || extent.stop == .user
      return extent
    }

    let whole = search(.everything)
    guard whole.stop == .budget, !hasFinished, whole.hasFlagsOrTabs else { return whole }
    var widest = search(.narrowest)
    var open: [Bound] = [.flags, .tabs]
    while widest.stop == nil, !hasFinished, let bound = open.first(where: widest.cuts.contains) {
      open.removeAll { $0 == bound }
      // There is no room for even one more state beyond each of those at the edge.
      if widest.stateCount + widest.edge[bound] > options.bounds.states { continue }
      let wider = search(widest.scope.widening(bound))
      if wider.stop == nil {
        widest = wider
        open.append(bound)
      } else if wider.stop != .budget {
        widest.stop = wider.stop
        widest.isScopeCovered = true
      }
    }
    return widest
  }
}
