/// What a view inherits from those above it. A view that adds to it makes a copy.
final class _Context {
  weak var host: _Host?
  weak var stack: _Stack?
  /// Environment objects by the name of their type.
  var objects: [String: _Slot] = [:]
  /// Environment values by the name of their property or key.
  var values: [String: _Slot] = [:]
  /// Stand-ins for environment objects, where code that flowsim cannot see may supply them.
  var standIns: _Slot?
  /// A control works only while none of these is true.
  var blocks: [_Slot] = []
  var lazyContainer: String?
  /// Holds the binding of the enclosing `List(selection:)`.
  var selection: _Slot?
  /// Where a list tells its split view of its selection.
  var column: _Slot?

  func copy() -> _Context {
    let copy = forScreen(in: stack)
    copy.host = host
    copy.blocks = blocks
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
    copy.standIns = standIns
    return copy
  }
}
