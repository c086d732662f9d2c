import FlowLanguage

/// Swipes that the user lets go of half-way, which send will-callbacks and take them back.
extension World {
  /// S3 to S5.
  mutating func cancelBackSwipe(on stack: ObjectID) throws(Crash) {
    guard let screen = self[stack].views.last else { return }
    record { .stayed($0[screen].instance) }
    // From the first screen of a compact split's secondary, the swipe only changes the column.
    let split = self[screen].views.previous == nil ? self[stack].container : nil
    if let split {
      self[split].traits.insert(.prefersPrimary)
    } else {
      unlink(screen, in: .views)
      self[screen].traits.insert(.leaving)
      setMounted(false, screen)
    }
    retain(stack)
    turn.draggedStack = stack

    look()
    try loadNewScreens()
    noteStackNews(after: 0)
    try tellOutgoing(.willDisappear)
    try tellIncoming(.willAppear)
    try tellWatchers(.willShow)

    if let split {
      self[split].traits.remove(.prefersPrimary)
    } else {
      link(screen, to: stack, in: .views)
      self[screen].traits.remove(.leaving)
      if self[stack].isMounted { setMounted(true, screen) }
    }
    turn.draggedStack = nil
    try applyDeferredEdits()
    release(stack)

    try tellIncoming(.willDisappear)
    try tellIncoming(.didDisappear)
    try tellOutgoing(.willAppear)
    try tellOutgoing(.didAppear)
    stopLooking(keepsNewView: false)
  }

  /// M9.
  mutating func cancelSwipeDown() throws(Crash) {
    guard let content = layers.last?.content else { return }
    record { .stayed($0[content].instance) }
    // Only a screen is told that it is leaving, not the screens of a container (N15).
    let isScreen = self[content].kind == .screen
    if isScreen { self[content].traits.insert(.leaving) }
    try tellVisibleScreens(.willDisappear)
    if self[content].isMounted { self[content].traits.remove(.leaving) }
    try tellVisibleScreens(.willAppear)
    try tellVisibleScreens(.didAppear)
  }

  private mutating func tellVisibleScreens(_ callback: Lifecycle) throws(Crash) {
    for index in onView.indices where onView[index].isScreen && onView[index].isInLastLayer {
      try tell(onView[index].view, callback)
    }
  }
}
