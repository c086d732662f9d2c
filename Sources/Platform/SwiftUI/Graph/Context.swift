/// What a view inherits from those above it. A view that adds to it makes a copy.
final class _Context {
  weak var host: _Host?
  weak var stack: _Stack?
  /// Environment objects by the name of their type.
  var objects: [String: _Tracked] = [:]
  /// Environment values by the name of their property or key.
  var values: [String: _Tracked] = [:]
  /// Whether code that flowsim cannot see may supply more objects.
  var hasUnseenSupplier = false
  /// A control works only while none of these is true.
  var blocks: [_Tracked] = []
  var lazyContainer: String?
  /// Whether it is within a container that has no source.
  var isGuessed = false
  /// Holds the binding of the enclosing `List(selection:)`.
  var selection: _Tracked?
  /// Where a list tells its split view of its selection.
  var column: _Tracked?

  func copy() -> _Context {
    let copy = forScreen(in: stack)
    copy.host = host
    copy.blocks = blocks
    copy.isGuessed = isGuessed
    copy.lazyContainer = lazyContainer
    copy.selection = selection
    copy.column = column
    return copy
  }

  /// Only the environment passes on to another screen.
  func forScreen(in stack: _Stack?) -> _Context {
    let copy = _Context()
    copy.stack = stack
    copy.objects = objects
    copy.values = values
    copy.hasUnseenSupplier = hasUnseenSupplier
    return copy
  }
}
