import FlowLanguage

/// Time: after a turn of app code, UIKit tells the app what changed, in rounds.
extension World {
  /// Runs rounds and `later` blocks until the app is at rest.
  mutating func settle() throws(Crash) {
    while true {
      let isRoundDue = turn.changes.any || !agenda.completions.isEmpty || !agenda.removals.isEmpty
      guard isRoundDue || !agenda.laterBlocks.isEmpty else { return }
      turn.count += 1
      guard turn.count <= Limits.turns else { throw runaway(.turns) }
      if isRoundDue {
        try runRound()
      } else {
        let closure = agenda.laterBlocks[0]
        agenda.laterBlocks.remove(0..<1)
        try run(closure)
      }
    }
  }

  /// What handlers add to the agenda during a round is left for the next.
  private mutating func runRound() throws(Crash) {
    let changes = turn.changes
    let (removals, completions) = (agenda.removals.count, agenda.completions.count)
    let stackChanges = agenda.stackChanges.count
    turn.changes = Changes()
    noteCoveredLayers()

    look()
    try loadNewScreens()
    noteStackNews(after: stackChanges)
    if changes.tabs && !changes.modals && !changes.others {
      try tellIncoming(.willAppear)
      try tellOutgoing(.willDisappear)
    } else {
      try tellOutgoing(.willDisappear)
      try tellIncoming(.willAppear)
    }
    try tellWatchers(.willShow)
    letGo(ofRemovals: removals) { world, view in
      world[view].kind == .screen && !world.presence[view.index].contains(.formerly)
    }
    if changes.modals {
      try tellIncoming(.didAppear)
      try tellOutgoing(.didDisappear)
    } else {
      try tellOutgoing(.didDisappear)
      try tellIncoming(.didAppear)
    }
    try tellWatchers(.didShow)
    stopLooking(keepsNewView: true)

    for index in 0..<stackChanges {
      guard let stack = live(agenda.stackChanges[index].stack) else { continue }
      releaseCoordinatorsWhoseScreenLeft(stack)
    }
    agenda.stackChanges.remove(0..<stackChanges)
    try tellPresenterOfSwipedLayer()
    for index in 0..<completions { try run(agenda.completions[index]) }
    agenda.completions.remove(0..<completions)
    letGo(ofRemovals: removals) { _, _ in true }
    agenda.removals.remove(0..<removals)
  }

  mutating func noteCoveredLayers() {
    let lowest = lowestLayerOnView
    for index in layers.indices {
      layers[index].wasCovered = index < lowest
      layers[index].animatedPresentation = nil
    }
  }

  /// Marks the stacks that have a new last screen or have just come on view.
  mutating func noteStackNews(after changeCount: Int) {
    for index in scratch.sightings.indices where !scratch.sightings[index].isScreen {
      let now = scratch.sightings[index]
      guard now.last != nil else { continue }
      guard presence[now.view.index].contains(.formerly),
        let before = onView.indices.first(where: { onView[$0].view == now.view })
      else {
        scratch.sightings[index].isNews = true
        continue
      }
      guard onView[before].last != now.last else { continue }
      scratch.sightings[index].isNews = true
      let latest = (0..<changeCount).last { agenda.stackChanges[$0].stack == now.view }
      if let latest, agenda.stackChanges[latest].isAnimated, let former = onView[before].last,
        self[former].kind == .screen, self[former].container != now.view
      {
        scratch.sightings[index].popped = former
      }
    }
  }

  mutating func tellWatchers(_ callback: Event.StackCallback) throws(Crash) {
    for index in scratch.sightings.indices where scratch.sightings[index].isNews {
      let stack = scratch.sightings[index].view
      if callback == .didShow, let popped = scratch.sightings[index].popped {
        try tellWatcher(of: stack, didPop: popped)
      }
      let watcher = live(self[stack].watcher)
      record { world in
        .stackCallback(world[stack].instance, callback, watcher: watcher.map { world[$0].instance })
      }
      if let watcher {
        try handle(callback == .willShow ? .willShow : .didShow, in: Frame(watcher))
      }
    }
  }

  private mutating func tellWatcher(of stack: ObjectID, didPop screen: ObjectID) throws(Crash) {
    guard let watcher = live(self[stack].watcher), let delegate = self[screen].creator
    else { return }
    var frame = Frame(watcher)
    if delegate == watcher {
      frame.subject = peer(screen)
    } else {
      let type = book.variants[self[screen].creatorVariant.index].type
      frame.releasee = Peer(id: delegate, type: type)
    }
    try handle(.didPop(self[screen].type), in: frame)
  }

  private mutating func tellPresenterOfSwipedLayer() throws(Crash) {
    guard let layer = agenda.swipedLayer else { return }
    agenda.swipedLayer = nil
    turn.isHandlingDidDismiss = true
    try handle(naming: layer.content, in: layer.presenter) {
      if case .didDismiss(let name) = $0 { .some(name) } else { nil }
    }
    turn.isHandlingDidDismiss = false
  }

  private mutating func run(_ closure: Closure) throws(Crash) {
    try run(closure.body, in: closure.frame)
    release(closure.frame.object)
  }

  /// Lets go of those among the first `count` removals that are due.
  @inline(__always)
  private mutating func letGo(
    ofRemovals count: Int, where isDue: (borrowing World, ObjectID) -> Bool
  ) {
    for index in 0..<count {
      guard let view = agenda.removals[index], isDue(self, view) else { continue }
      agenda.removals[index] = nil
      let isRemovedAgain = (count..<agenda.removals.count).contains { agenda.removals[$0] == view }
      if !isRemovedAgain { self[view].traits.remove(.leaving) }
      release(view)
    }
  }
}
