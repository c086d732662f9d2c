import FlowLanguage

/// Tabs, splits and embedded screens.
extension World {
  mutating func select(_ reference: ViewReference, in frame: Frame) {
    var next: ObjectID?
    switch reference {
    case .screen(let type):
      next = mountedScreen(type)
    case .stack(let reference):
      guard let stack = requireStack(reference, in: frame) else { return }
      next = stack
    }
    var isSelectable = false
    while let view = next, let container = self[view].container {
      if self[container].kind == .tabs { selectTab(view, in: container) }
      if self[container].kind == .split { selectColumn(view, in: container) }
      if self[container].kind == .tabs || self[container].kind == .split { isSelectable = true }
      next = container
    }
    if !isSelectable { report(.noEffect, about: frame.object) }
  }

  mutating func selectTab(_ tab: ObjectID, in tabs: ObjectID) {
    guard self[tabs].selectedTab != tab else { return }
    self[tabs].selectedTab = tab
    turn.changes.tabs = true
    record { .selected($0[tab].instance) }
  }

  /// In regular width both columns show, and becoming compact picks the secondary whatever was
  /// selected before (V1). So only a compact split has anything to remember.
  mutating func selectColumn(_ column: ObjectID, in split: ObjectID) {
    let isPrimary = self[split].views.first == column
    guard width == .compact, isPrimary != self[split].traits.contains(.prefersPrimary)
    else { return }
    let before = compactColumn(of: split)
    self[split].traits.formSymmetricDifference(.prefersPrimary)
    guard compactColumn(of: split) != before else { return }
    turn.changes.others = true
    record { .selected($0[column].instance) }
  }

  mutating func resize() throws(Crash) {
    census.isWidthSwapped.toggle()
    for index in objects.indices where objects[index].kind == .split {
      self[ObjectID(index)].traits.remove(.prefersPrimary)
    }
    turn.changes.others = true
    try broadcast(.resize)
  }

  mutating func embed(_ content: ID<Content>, in hostType: TypeID?, frame: Frame) throws(Crash) {
    guard let host = host(hostType, in: frame),
      let start = try gather(Run(only: content), in: frame)
    else { return }
    let view = try assemble(content, at: start, in: frame)
    try attach(view, to: host)
    record { .embedded($0[view].instance, in: $0[host].instance) }
    turn.changes.others = true
  }

  mutating func unembed(_ reference: ViewReference, in hostType: TypeID?, frame: Frame) {
    guard let host = host(hostType, in: frame) else { return }
    let view: ObjectID? =
      switch reference {
      case .screen(let type): lastChild(of: host, in: .views) { self[$0].isA(type) }
      case .stack(let reference): requireStack(reference, in: frame)
      }
    guard let view, self[view].container == host else { return }
    record { .unembedded($0[view].instance, from: $0[host].instance) }
    detach(view)
    turn.changes.others = true
  }

  private mutating func host(_ type: TypeID?, in frame: Frame) -> ObjectID? {
    guard let type else { return frame.object }
    let host = newestCreated(type, by: frame.object)
    if host == nil { report(.noEffect, about: frame.object) }
    return host
  }
}
