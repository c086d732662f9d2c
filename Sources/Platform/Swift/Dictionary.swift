struct Dictionary<Key, Value>: Collection, Hashable, Codable, CustomStringConvertible,
  ExpressibleByDictionaryLiteral, Sendable
{
  init() { self = [:] }
  init(minimumCapacity: Int) { self = [:] }

  init(uniqueKeysWithValues pairs: any Sequence) {
    self = [:].merging(pairs, uniquingKeysWith: { _, later in later })
  }

  init(_ pairs: any Sequence, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows {
    self = try [:].merging(pairs, uniquingKeysWith: combine)
  }

  init(grouping elements: any Sequence, by key: (Any) throws -> Key) rethrows {
    var groups: [Key: [Any]] = [:]
    for element in elements { groups[try key(element), default: []].append(element) }
    self = groups
  }

  var count: Int { _count(self) }
  var isEmpty: Bool { _count(self) == 0 }
  var startIndex: Int { 0 }
  var endIndex: Int { _count(self) }
  var first: (key: Key, value: Value)? { _elements(self).first }
  var keys: [Key] { _elements(self).map { $0.key } }
  var values: [Value] { _elements(self).map { $0.value } }

  var description: String {
    if isEmpty { return "[:]" }
    let entries = map { _debugDescription($0.key) + ": " + _debugDescription($0.value) }
    return "[" + _joined(entries, ", ") + "]"
  }

  subscript(key: Key, default fallback: @autoclosure () -> Value) -> Value {
    get {
      let value = self[key]
      return _isNil(value) ? fallback() : value
    }
    set { self = _updating(self, key, newValue) }
  }

  func makeIterator() -> Iterator { _elements(self).makeIterator() }
  func index(forKey key: Key) -> Int? { keys.firstIndex(of: key) }

  mutating func reserveCapacity(_ capacity: Int) {}
  mutating func removeAll(keepingCapacity: Bool = false) { self = [:] }

  mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
    let old = self[key]
    self = _updating(self, key, value)
    return old
  }

  mutating func removeValue(forKey key: Key) -> Value? {
    let old = self[key]
    self = _removing(self, key)
    return old
  }

  mutating func remove(at position: Int) -> (key: Key, value: Value) {
    let entry = _elements(self)[position]
    self = _removing(self, entry.key)
    return entry
  }

  mutating func popFirst() -> (key: Key, value: Value)? { isEmpty ? nil : remove(at: 0) }

  mutating func merge(
    _ other: any Sequence, uniquingKeysWith combine: (Value, Value) throws -> Value
  ) rethrows {
    for (key, value) in other {
      let old = _lookUp(self, key)
      self = _updating(self, key, _isNil(old) ? value : try combine(old, value))
    }
  }

  func merging(_ other: any Sequence, uniquingKeysWith combine: (Value, Value) throws -> Value)
    rethrows -> [Key: Value]
  {
    var merged = self
    try merged.merge(other, uniquingKeysWith: combine)
    return merged
  }

  func mapValues<Output>(_ transform: (Value) throws -> Output) rethrows -> [Key: Output] {
    var results = self
    for (key, value) in self { results = _updating(results, key, try transform(value)) }
    return results
  }

  func compactMapValues<Output>(_ transform: (Value) throws -> Output?) rethrows -> [Key: Output] {
    try mapValues(transform).filter { !_isNil($0.value) }
  }

  func filter(_ isIncluded: ((key: Key, value: Value)) throws -> Bool) rethrows -> [Key: Value] {
    var kept = self
    for entry in self where try !isIncluded(entry) { kept = _removing(kept, entry.key) }
    return kept
  }
}
