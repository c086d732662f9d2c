extension View {
  func onAppear(perform action: (() -> Void)? = nil) -> some View {
    _Lifecycle(content: self, arrival: action)
  }

  func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    _Lifecycle(content: self, departure: action)
  }

  func task(
    id: Any? = nil, name: Any? = nil, priority: Any? = nil, _ action: @escaping () async -> Void
  ) -> some View {
    _Lifecycle(content: self, work: action, key: id)
  }
}

struct _Lifecycle: _Modifier {
  var content: Any?
  var arrival: (() -> Void)? = nil
  var departure: (() -> Void)? = nil
  var work: (() async -> Void)? = nil
  var key: Any? = nil

  func _makeNode() -> _Node { _LifecycleNode() }
}

/// It shows while it is mounted and its screen shows.
final class _LifecycleNode: _Node {
  private var isShowing = false
  private var task: Task<Void, Never>?
  private var key: Any?

  override func mount() {
    key = (view as! _Lifecycle).key
    context.host?._add(listener: self)
  }

  override func update() {
    updateContent()
    let new = (view as! _Lifecycle).key
    if _hasChanged(key, new) && isShowing {
      _Graph.afterRedraw { if self.isShowing { self.restartTask() } }
    }
    key = new
  }

  override func unmount() {
    super.unmount()
    context.host?._remove(listener: self)
    disappear()
  }

  func appear() {
    _Graph.afterRedraw {
      guard !self.isShowing, self.isMounted, self.context.host?._isShowing == true else { return }
      self.isShowing = true
      (self.view as! _Lifecycle).arrival?()
      self.restartTask()
    }
  }

  func disappear() {
    if !isShowing { return }
    isShowing = false
    task?.cancel()
    task = nil
    if let action = (view as! _Lifecycle).departure { _Graph.afterEffects(action) }
  }

  private func restartTask() {
    guard let work = (view as! _Lifecycle).work else { return }
    task?.cancel()
    task = Task(operation: work)
  }
}
