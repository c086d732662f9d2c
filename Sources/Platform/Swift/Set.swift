protocol SetAlgebra: Equatable, ExpressibleByArrayLiteral {
  associatedtype Element
}

extension SetAlgebra {
  mutating func formUnion(_ other: Self) { self = union(other) }
  mutating func formIntersection(_ other: Self) { self = intersection(other) }
  mutating func formSymmetricDifference(_ other: Self) { self = symmetricDifference(other) }
  mutating func subtract(_ other: Self) { self = subtracting(other) }

  func isSubset(of other: Self) -> Bool { subtracting(other).isEmpty }
  func isSuperset(of other: Self) -> Bool { union(other) == self }
  func isDisjoint(with other: Self) -> Bool { intersection(other).isEmpty }
  func isStrictSubset(of other: Self) -> Bool { isSubset(of: other) && !isSuperset(of: other) }
  func isStrictSuperset(of other: Self) -> Bool { isSuperset(of: other) && !isSubset(of: other) }
}

struct Set<Element>: Collection, SetAlgebra, Hashable, Codable, CustomStringConvertible, Sendable {
  init() { self = _makeSet([]) }
  init(minimumCapacity: Int) { self = _makeSet([]) }
  init(_ elements: any Sequence) { self = _makeSet(_list(elements)) }
  init(arrayLiteral elements: Element...) { self = _makeSet(elements) }

  var count: Int { _count(self) }
  var isEmpty: Bool { _count(self) == 0 }
  var startIndex: Int { 0 }
  var endIndex: Int { _count(self) }
  var description: String { _elements(self).description }

  subscript(position: Int) -> Element { _elements(self)[position] }

  func makeIterator() -> Iterator { _elements(self).makeIterator() }

  func contains(_ element: Element) -> Bool {
    if _isUnknown(element) { return _elements(self).contains(element) }
    return !_isNil(_lookUp(self, element))
  }

  mutating func reserveCapacity(_ capacity: Int) {}
  mutating func removeAll(keepingCapacity: Bool = false) { self = _makeSet([]) }
  mutating func removeFirst() -> Element { remove(at: 0) }
  mutating func popFirst() -> Element? { isEmpty ? nil : remove(at: 0) }
  mutating func remove(at position: Int) -> Element { remove(self[position]) }

  mutating func insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element) {
    let old = _isUnknown(element) ? nil : _lookUp(self, element)
    if !_isNil(old) { return (inserted: false, memberAfterInsert: old) }
    self = _updating(self, element, nil)
    return (inserted: true, memberAfterInsert: element)
  }

  mutating func update(with element: Element) -> Element? {
    let old = remove(element)
    self = _updating(self, element, nil)
    return old
  }

  mutating func remove(_ element: Element) -> Element? {
    let old = _lookUp(self, element)
    self = _removing(self, element)
    return old
  }

  func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Set<Element> {
    _makeSet(try _elements(self).filter(isIncluded))
  }

  func union(_ other: any Sequence) -> Set<Element> { _makeSet(_elements(self) + _list(other)) }
  func intersection(_ other: any Sequence) -> Set<Element> { subtracting(subtracting(other)) }

  func subtracting(_ other: any Sequence) -> Set<Element> {
    var rest = self
    for element in other { rest = _removing(rest, element) }
    return rest
  }

  func symmetricDifference(_ other: any Sequence) -> Set<Element> {
    union(other).subtracting(intersection(other))
  }
}
