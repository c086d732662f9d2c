/// A view with more views on, under or around it, all on the same screen.
struct _Decorated: _Modifier {
  var content: Any?
  let decoration: Any?

  func _makeNode() -> _Node { _DecoratedNode() }
}

final class _DecoratedNode: _Node {
  private var decoration: _Node?

  override func update() {
    updateContent()
    decoration = reconcile(decoration, (view as! _Decorated).decoration)
  }

  override func unmount() {
    super.unmount()
    decoration?.unmount()
  }
}

extension View {
  private func _decorated(_ decoration: Any?) -> some View {
    // A colour or a material is common here, and needs no node.
    if _isUnknown(decoration) || decoration is Color || !(decoration is View) { return self }
    return _Decorated(content: self, decoration: decoration)
  }

  func overlay(_ view: Any?, alignment: Any? = nil) -> some View { _decorated(view) }
  func background(_ view: Any?, alignment: Any? = nil) -> some View { _decorated(view) }

  func overlay(alignment: Any? = nil, @ViewBuilder content: () -> Any) -> some View {
    _decorated(content())
  }

  func background(alignment: Any? = nil, @ViewBuilder content: () -> Any) -> some View {
    _decorated(content())
  }

  func safeAreaInset(
    edge: Any?, alignment: Any? = nil, spacing: Any? = nil, @ViewBuilder content: () -> Any
  ) -> some View {
    _decorated(content())
  }

  func safeAreaBar(
    edge: Any?, alignment: Any? = nil, spacing: Any? = nil, @ViewBuilder content: () -> Any
  ) -> some View {
    _decorated(content())
  }

  func tabViewBottomAccessory(isEnabled: Bool = true, @ViewBuilder content: () -> Any) -> some View
  {
    _Decorated(content: self, decoration: isEnabled ? content() : nil)
  }

  func toolbar(id: Any? = nil, @ViewBuilder content: () -> Any) -> some View {
    _decorated(content())
  }

  func toolbarTitleMenu(@ViewBuilder content: () -> Any) -> some View { _decorated(content()) }

  func navigationBarItems(leading: Any? = nil, trailing: Any? = nil) -> some View {
    _decorated(_pair(leading, trailing))
  }

}
