/// Holds each handler, and not its target, until the action leaves the stack.
class UndoManager: NSObject {
  var undoStack: [_UndoAction] = []
  var redoStack: [_UndoAction] = []
  var isUndoing: Bool = false
  var isRedoing: Bool = false

  var canUndo: Bool { !undoStack.isEmpty }
  var canRedo: Bool { !redoStack.isEmpty }

  func registerUndo<Target>(withTarget target: Target, handler: @escaping (Target) -> Void) {
    let action = _UndoAction(target: target, handler: handler)
    if isUndoing { return redoStack.append(action) }
    undoStack.append(action)
    if !isRedoing { redoStack = [] }
  }

  func registerUndo(withTarget target: Any, selector: Selector, object: Any?) {
    registerUndo(withTarget: target) { _perform($0, selector, [object]) }
  }

  func undo() {
    isUndoing = true
    undoStack.popLast()?.run()
    isUndoing = false
  }

  func redo() {
    isRedoing = true
    redoStack.popLast()?.run()
    isRedoing = false
  }

  func removeAllActions() { (undoStack, redoStack) = ([], []) }

  func removeAllActions(withTarget target: Any) {
    undoStack.removeAll { _identical($0.target, target) }
    redoStack.removeAll { _identical($0.target, target) }
  }
}

struct _UndoAction {
  weak var target: AnyObject?
  let handler: (Any) -> Void

  func run() { if let target { handler(target) } }
}
