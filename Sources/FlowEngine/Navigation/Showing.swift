import FlowLanguage

/// What is showing: a stack's last screen, the selected tab, a split's columns, and whatever a
/// showing screen embeds.
extension World {
  /// The showing view after `view` in a walk of `root`, hosts first.
  mutating func nextShowing(after view: ObjectID, inside root: ObjectID) -> ObjectID? {
    let inner: ObjectID? =
      switch self[view].kind {
      case .stack: self[view].views.last
      case .tabs: self[view].selectedTab
      case .split: width == .regular ? self[view].views.first : compactColumn(of: view)
      case .screen, .coordinator: self[view].views.first
      }
    if let inner { return inner }

    var view = view
    while view != root, let container = self[view].container {
      if let next = self[view].views.next {
        let kind = self[container].kind
        if kind == .screen || (kind == .split && width == .regular) { return next }
      }
      view = container
    }
    return nil
  }

  /// The column that a split shows in compact width.
  func compactColumn(of split: ObjectID) -> ObjectID? {
    guard let secondary = self[split].views.last, self[secondary].views.last != nil,
      !self[split].traits.contains(.prefersPrimary)
    else { return self[split].views.first }
    return secondary
  }

  /// The last visible view that matches.
  @inline(__always)
  mutating func lastVisible(where matches: (borrowing World, ObjectID) -> Bool) -> ObjectID? {
    guard let root = layers.last?.content else { return nil }
    var found: ObjectID?
    var next: ObjectID? = root
    while let view = next {
      if matches(self, view) { found = view }
      next = nextShowing(after: view, inside: root)
    }
    return found
  }

  mutating func topScreen() -> ObjectID? {
    lastVisible { world, view in
      world[view].kind == .screen && world[view].container.map { world[$0].kind } != .screen
    }
  }

  /// The nearest stack around the top screen.
  mutating func topStack() -> ObjectID? { nearestStack(around: topScreen()) }

  func nearestStack(around view: ObjectID?) -> ObjectID? {
    enclosing(view) { self[$0].kind == .stack }
  }

  /// The position of the layer that a view is in, if it is mounted.
  func layer(of view: ObjectID) -> Int? {
    guard self[view].isMounted else { return nil }
    let content = enclosing(view) { self[$0].container == nil }
    return layers.indices.last { layers[$0].content == content }
  }

  /// The mounted screen of a type that is nearest the top.
  func mountedScreen(_ type: TypeID) -> ObjectID? {
    for index in layers.indices.reversed() {
      if let screen = screen(type, in: layers[index].content) { return screen }
    }
    return nil
  }

  private func screen(_ type: TypeID, in view: ObjectID) -> ObjectID? {
    let front: ObjectID? =
      switch self[view].kind {
      case .tabs: self[view].selectedTab
      case .split: compactColumn(of: view)
      default: nil
      }
    if let front, let found = screen(type, in: front) { return found }

    let isForwards = self[view].kind == .tabs
    var next = isForwards ? self[view].views.first : self[view].views.last
    while let inner = next {
      if inner != front, let found = screen(type, in: inner) { return found }
      next = isForwards ? self[inner].views.next : self[inner].views.previous
    }
    return self[view].isA(type) ? view : nil
  }
}
