protocol CustomStringConvertible {
  var description: String { get }
}

protocol CustomDebugStringConvertible {
  var debugDescription: String { get }
}

protocol LosslessStringConvertible: CustomStringConvertible {}

protocol TextOutputStream {
  mutating func write(_ string: String)
}

/// The text that printing or interpolating gives.
func _description(_ value: Any?) -> String {
  if _isUnknown(value) || value == nil || value is String { return _describe(value) }
  if value is CustomStringConvertible { return value.description }
  if value is CustomDebugStringConvertible { return value.debugDescription }
  return _describe(value)
}

/// The text of a value inside a collection.
func _debugDescription(_ value: Any?) -> String {
  if !_isUnknown(value) && value is CustomDebugStringConvertible { return value.debugDescription }
  return _description(value)
}

func print(_ items: Any?..., separator: String = " ", terminator: String = "\n") {
  _write(items.map(_description), separator, terminator)
}

func debugPrint(_ items: Any?..., separator: String = " ", terminator: String = "\n") {
  _write(items.map(_debugDescription), separator, terminator)
}

func dump<T>(_ value: T, name: String? = nil, indent: Int = 0, maxDepth: Int = 0) -> T { value }

func _write(_ parts: [String], _ separator: String, _ terminator: String) {
  let line = _joined(parts, separator) + terminator
  if !_isUnknown(line) { _print(line) }
}

struct Mirror {
  typealias Child = (label: String?, value: Any)

  let _subject: Any

  init(reflecting subject: Any) { _subject = subject }

  var subjectType: Any.Type { type(of: _subject) }
  /// `children` already has the inherited properties.
  var superclassMirror: Mirror? { nil }

  var children: [Child] {
    if _isUnknown(_subject) || _subject == nil { return [] }
    if _subject is [Any] || _subject is Set<Any> {
      return _subject.map { (label: nil, value: $0) }
    }
    let fields = _fields(_subject)
    if let name = _caseName(_subject), !fields.isEmpty {
      return [(label: name, value: fields.count == 1 ? fields[0].value : fields.map { $0.value })]
    }
    return fields.map { (label: $0.name, value: $0.value) }
  }

  var displayStyle: DisplayStyle? {
    if _isUnknown(_subject) { return nil }
    if _subject == nil { return .optional }
    if _subject is [Any] { return .collection }
    if _subject is [AnyHashable: Any] { return .dictionary }
    if _subject is Set<Any> { return .set }
    if _subject is String || _subject is any Numeric || _subject is Bool { return nil }
    if _caseName(_subject) != nil { return .enum }
    return _subject is AnyObject ? .class : .struct
  }

  func descendant(_ label: String) -> Any? { children.first { $0.label == label }?.value }

  enum DisplayStyle { case `struct`, `class`, `enum`, tuple, optional, collection, dictionary, set }
}
