protocol Then {}

extension Then {
  func then(_ block: (Self) throws -> Void) rethrows -> Self {
    try block(self)
    return self
  }

  func with(_ block: (inout Self) throws -> Void) rethrows -> Self {
    var copy = self
    try block(&copy)
    return copy
  }

  func `do`(_ block: (Self) throws -> Void) rethrows { try block(self) }
}

extension NSObject: Then {}
extension Array: Then {}
extension Dictionary: Then {}
extension JSONDecoder: Then {}
extension JSONEncoder: Then {}
