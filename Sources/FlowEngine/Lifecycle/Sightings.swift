import FlowLanguage

/// A screen or a stack that is on view.
struct Sighting {
  var view: ObjectID
  /// For a stack, its last screen.
  var last: ObjectID?
  var isScreen: Bool
  var isInLastLayer: Bool
  /// For a stack in a round, whether its watcher is to be told, and of which popped screen.
  var isNews = false
  var popped: ObjectID?
}

struct Presence: OptionSet {
  var rawValue: UInt8

  /// On view in the round that is running.
  static var sighted: Self { Self(rawValue: 1) }
  /// On view before the round that is running.
  static var formerly: Self { Self(rawValue: 2) }
}

/// Finding what is on view, and telling screens that come and go.
///
/// Between `look` and `stopLooking`, `scratch.sightings` is the new view and `onView` the old.
extension World {
  mutating func look() {
    scratch.sightings.removeAll()
    for index in onView.indices { presence[onView[index].view.index].insert(.formerly) }
    guard !layers.isEmpty else { return }
    for index in lowestLayerOnView..<layers.count {
      let content = layers[index].content
      sight(from: content, inside: content, isInLastLayer: index == layers.count - 1)
    }
  }

  private mutating func sight(from first: ObjectID?, inside root: ObjectID, isInLastLayer: Bool) {
    var next = first
    while let view = next {
      let kind = self[view].kind
      if kind == .screen || kind == .stack, presence[view.index].insert(.sighted).inserted {
        scratch.sightings.append(
          Sighting(
            view: view, last: self[view].views.last, isScreen: kind == .screen,
            isInLastLayer: isInLastLayer))
      }
      next = nextShowing(after: view, inside: root)
    }
  }

  /// Makes the new view the one that the world remembers, or else forgets it.
  mutating func stopLooking(keepsNewView: Bool) {
    for index in onView.indices { presence[onView[index].view.index] = [] }
    for index in scratch.sightings.indices { presence[scratch.sightings[index].view.index] = [] }
    if keepsNewView { swap(&onView, &scratch.sightings) }
  }

  /// Sends `didLoad` to the screens that come on view for the first time.
  mutating func loadNewScreens() throws(Crash) {
    var index = 0
    while index < scratch.sightings.count {
      let (screen, isScreen) = (scratch.sightings[index].view, scratch.sightings[index].isScreen)
      index += 1
      guard isScreen, self[screen].traits.insert(.loaded).inserted else { continue }
      let statementCount = turn.statementCount
      try tell(screen, .didLoad)
      if turn.statementCount > statementCount { sightEmbedded(in: screen, after: index - 1) }
    }
  }

  /// Lets what a screen embedded while it loaded join the round, straight after the host.
  private mutating func sightEmbedded(in host: ObjectID, after position: Int) {
    guard let first = self[host].views.first else { return }
    scratch.spareSightings.removeAll()
    for index in position + 1..<scratch.sightings.count {
      let later = scratch.sightings[index]
      if enclosing(later.view, where: { $0 == host }) == nil {
        scratch.spareSightings.append(later)
      } else {
        presence[later.view.index].remove(.sighted)
      }
    }
    scratch.sightings.truncate(to: position + 1)
    sight(from: first, inside: host, isInLastLayer: scratch.sightings[position].isInLastLayer)
    scratch.sightings.append(scratch.spareSightings.indices, of: scratch.spareSightings)
  }

  /// Sends a callback to the screens that are in the old view and not in the new.
  mutating func tellOutgoing(_ callback: Lifecycle) throws(Crash) {
    for index in onView.indices where onView[index].isScreen {
      let screen = onView[index].view
      if !presence[screen.index].contains(.sighted) { try tell(screen, callback) }
    }
  }

  /// Sends a callback to the screens that are in the new view and not in the old.
  mutating func tellIncoming(_ callback: Lifecycle) throws(Crash) {
    for index in scratch.sightings.indices where scratch.sightings[index].isScreen {
      let screen = scratch.sightings[index].view
      if !presence[screen.index].contains(.formerly) { try tell(screen, callback) }
    }
  }

  /// Sends a callback to a screen, and then to its delegate.
  mutating func tell(_ screen: ObjectID, _ callback: Lifecycle) throws(Crash) {
    guard !self[screen].isFreed else { return }
    record { .lifecycle($0[screen].instance, callback) }
    if case .willAppear = callback { reach(.screen(self[screen].type)) }
    if case .didAppear = callback { self[screen].traits.insert(.appeared) }
    guard book.types[self[screen].type.index].isLifecycleHeard else { return }
    let isLeaving = self[screen].traits.contains(.leaving)
    if let handler = book.handler(for: .ownLifecycle(callback), in: self[screen].variant) {
      var frame = Frame(screen)
      frame.isLeaving = isLeaving
      try run(handler, in: frame)
    }

    let trigger = Trigger.lifecycle(self[screen].type, callback)
    guard let handler = book.handler(for: trigger, in: self[screen].creatorVariant) else { return }
    guard let delegate = live(self[screen].creator) else {
      return try checkUnownedDelegate(of: screen)
    }
    var frame = Frame(delegate)
    frame.subject = peer(screen)
    frame.isLeaving = isLeaving
    try run(handler, in: frame)
  }
}
