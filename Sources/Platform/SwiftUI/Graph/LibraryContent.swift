/// Shows the views that a body hands to a library's container, such as `StoreProvider { … }`.
/// Whether and where the library shows them is a guess.
enum _LibraryContent {
  /// Those of the evaluation that is running.
  private static var pending: [Any] = []
  private static var depth = 0
  private static let viewNames = Set(
    _appTypes(conformingTo: View.self).map { _typeName($0) } + [
      "Text", "Image", "Button", "VStack", "HStack", "ZStack", "List", "Form", "ScrollView",
      "NavigationStack", "NavigationView", "TabView", "ProgressView", "resizable",
    ])

  static func claim(_ callee: String, _ closure: Any) -> Bool {
    let parts = _split(callee, ".")
    guard depth > 0, parts.contains("init"), !callee.hasSuffix("action"),
      !callee.contains("Button"), _mentions(closure).contains(where: viewNames.contains)
    else { return false }
    pending = _appending(pending, closure)
    return true
  }

  /// The body's result, with any such content beside it.
  static func adding(to body: () -> Any?) -> Any? {
    let start = _count(pending)
    depth += 1
    let result = body()
    depth -= 1
    if _count(pending) == start { return result }
    let closures = _replacing(pending, 0, start, []) as! [Any]
    pending = _replacing(pending, start, _count(pending), [])
    let items = closures.map { deferred($0) }
    let content = _Guessed(content: _ViewList(items: items, positions: Array(items.indices)))
    return _isUnknown(result) ? content : _Decorated(content: result, decoration: content)
  }

  private static func deferred(@ViewBuilder _ content: @escaping () -> Any) -> _Deferred {
    _Deferred(make: content)
  }
}

struct _Guessed: _Modifier {
  var content: Any?

  func _makeNode() -> _Node { _GuessedNode() }
}

final class _GuessedNode: _Node {
  override func mount() {
    inner = context.copy()
    inner.hasUnseenSupplier = true
    inner.isGuessed = true
  }
}
