/// At a regular width each column is a stack of its own. At a compact one there is one stack, and
/// a selection in a column's list pushes the next column.
struct NavigationSplitView<Sidebar, Content, Detail>: _Arranging {
  var content: Any?

  init(
    columnVisibility: Any? = nil, preferredCompactColumn: Binding<Any>? = nil,
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
  ) {
    content = Self._arrange([sidebar(), detail()], preferred: preferredCompactColumn)
  }

  init(
    columnVisibility: Any? = nil, preferredCompactColumn: Binding<Any>? = nil,
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content,
    @ViewBuilder detail: () -> Detail
  ) {
    self.content = Self._arrange(
      [sidebar(), content(), detail()], preferred: preferredCompactColumn)
  }

  private static func _arrange(_ columns: [Any], preferred: Any?) -> Any {
    let site = _site()
    if _idiom() == "pad" {
      let stacks = columns.map { _StackView(root: $0, path: nil, style: .column, site: site) }
      return _ViewList(items: stacks, positions: Array(columns.indices))
    }
    let names = columns.count == 2 ? ["sidebar", "detail"] : ["sidebar", "content", "detail"]
    var root = columns[columns.count - 1]
    for index in columns.indices.dropLast().reversed() {
      root = _Column(
        content: columns[index], next: root, name: names[index],
        laterNames: Array(names.dropFirst(index + 1)), preferred: _knownBinding(preferred))
    }
    return _StackView(root: root, path: nil, style: .column, site: site)
  }
}

enum NavigationSplitViewColumn: String { case sidebar, content, detail }

struct _Column: _Modifier {
  var content: Any?
  let next: Any?
  let name: String
  let laterNames: [String]
  let preferred: Binding<Any>?

  func _makeNode() -> _Node { _ColumnNode() }
}

final class _ColumnNode: _PushNode {
  private let selection = _Tracked(nil)

  override func mount() {
    inner = context.copy()
    inner.column = selection
  }

  override var request: _Request {
    let column = view as! _Column
    let slot = selection
    let showsNext = Binding<Bool>(
      get: {
        if column.laterNames.contains(_symbol(column.preferred?.wrappedValue)) { return true }
        guard let chosen = (slot.read() as? Binding<Any>)?.wrappedValue else { return false }
        return _isUnknown(chosen) || !(chosen is Set<Any>) || _count(chosen) > 0
      },
      set: { _ in
        column.preferred?.wrappedValue = NavigationSplitViewColumn(rawValue: column.name)
        guard let list = slot.value as? Binding<Any> else { return }
        list.wrappedValue = _known(list.wrappedValue) is Set<Any> ? _makeSet([]) : nil
      })
    return _Request(flag: showsNext)
  }

  override func content(for item: Any) -> _Deferred {
    let next = (view as! _Column).next
    return _Deferred { next }
  }

  override func makeHost(on stack: _Stack) -> _ScreenHost {
    let host = super.makeHost(on: stack)
    host._isColumn = true
    return host
  }
}
