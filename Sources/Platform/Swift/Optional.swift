struct Optional<Wrapped> {
  init(_ value: Wrapped) { self = value }

  var unsafelyUnwrapped: Wrapped { self }
  var debugDescription: String { _debugDescription(self) }

  func map<Output>(_ transform: (Wrapped) throws -> Output) rethrows -> Output? {
    guard let value = self else { return nil }
    return try transform(value)
  }

  func flatMap<Output>(_ transform: (Wrapped) throws -> Output?) rethrows -> Output? {
    guard let value = self else { return nil }
    return try transform(value)
  }

  mutating func take() -> Wrapped? {
    let value = self
    self = nil
    return value
  }
}
