protocol AsyncIteratorProtocol {
  associatedtype Element

  mutating func next() async throws -> Element?
}

protocol AsyncSequence {
  associatedtype Element
  associatedtype AsyncIterator

  func makeAsyncIterator() -> AsyncIterator
}

/// A sequence made from another. `_start` gives a fresh way to pull from the base's next element.
struct _DerivedSequence<Element>: AsyncSequence {
  typealias Pull = () async throws -> Any?

  let _base: any AsyncSequence
  let _start: (@escaping Pull) -> Pull

  func makeAsyncIterator() -> _DerivedIterator {
    var iterator = _base.makeAsyncIterator()
    return _DerivedIterator(_pull: _start { try await iterator.next() })
  }
}

struct _DerivedIterator: AsyncIteratorProtocol {
  let _pull: () async throws -> Any?

  func next() async throws -> Any? { try await _pull() }
}

extension AsyncSequence {
  /// For a sequence that is its own iterator.
  func makeAsyncIterator() -> AsyncIterator { self }

  func compactMap(_ transform: @escaping (Element) async throws -> Any?) -> _DerivedSequence<Any> {
    _DerivedSequence(_base: self) { pull in
      return {
        while true {
          let element = try await pull()
          if _isNil(element) { return nil }
          let output = try await transform(element)
          if !_isNil(output) { return output }
        }
      }
    }
  }

  func map(_ transform: @escaping (Element) async throws -> Any) -> _DerivedSequence<Any> {
    compactMap(transform)
  }

  func filter(_ isIncluded: @escaping (Element) async throws -> Bool) -> _DerivedSequence<Element> {
    compactMap { try await isIncluded($0) ? $0 : nil }
  }

  func prefix(_ length: Int) -> _DerivedSequence<Element> {
    _DerivedSequence(_base: self) { pull in
      var remaining = length
      return {
        remaining -= 1
        return remaining < 0 ? nil : try await pull()
      }
    }
  }

  func prefix(while predicate: @escaping (Element) async throws -> Bool) -> _DerivedSequence<
    Element
  > {
    _DerivedSequence(_base: self) { pull in
      return {
        let element = try await pull()
        return try await !_isNil(element) && predicate(element) ? element : nil
      }
    }
  }

  func dropFirst(_ length: Int = 1) -> _DerivedSequence<Element> {
    _DerivedSequence(_base: self) { pull in
      var remaining = length
      return {
        while remaining > 0 {
          remaining -= 1
          _ = try await pull()
        }
        return try await pull()
      }
    }
  }

  func first(where predicate: (Element) async throws -> Bool) async rethrows -> Element? {
    for try await element in self where try await predicate(element) { return element }
    return nil
  }

  func contains(where predicate: (Element) async throws -> Bool) async rethrows -> Bool {
    !_isNil(try await first(where: predicate))
  }

  func contains(_ wanted: Element) async rethrows -> Bool { try await contains { $0 == wanted } }

  func reduce<Total>(_ initial: Total, _ next: (Total, Element) async throws -> Total)
    async rethrows
    -> Total
  {
    var total = initial
    for try await element in self { total = try await next(total, element) }
    return total
  }

  func reduce<Total>(into initial: Total, _ update: (inout Total, Element) async throws -> Void)
    async rethrows -> Total
  {
    var total = initial
    for try await element in self { try await update(&total, element) }
    return total
  }

  /// An operator from a library, such as `debounce`, passes on every element.
  func _unknownMember(_ name: String, _ labels: [String], _ arguments: [Any?]) -> Any {
    _noteGuess("\(name) is not modelled")
    return self
  }
}
