func withExtendedLifetime<T, Output>(_ value: T, _ body: (T) throws -> Output) rethrows -> Output {
  try body(value)
}

func withoutActuallyEscaping<Closure, Output>(
  _ closure: Closure, do body: (Closure) throws -> Output
) rethrows -> Output {
  try body(closure)
}

func autoreleasepool<Output>(invoking body: () throws -> Output) rethrows -> Output { try body() }

func unsafeBitCast<T, U>(_ value: T, to type: U.Type) -> U { value }
func unsafeDowncast<T>(_ object: AnyObject, to type: T.Type) -> T { object }

/// A reference that is counted by hand. It stands for its own opaque pointer.
struct Unmanaged<Instance: AnyObject> {
  weak var _object: Instance?

  static func passUnretained(_ object: Instance) -> Unmanaged { Unmanaged(_object: object) }
  static func passRetained(_ object: Instance) -> Unmanaged { passUnretained(object).retain() }
  static func fromOpaque(_ pointer: Any) -> Unmanaged { pointer }

  func toOpaque() -> Any { self }
  func takeUnretainedValue() -> Instance { _object }

  func takeRetainedValue() -> Instance {
    let object = _object
    release()
    return object
  }

  func retain() -> Unmanaged {
    _ManualRetains.objects.append(_object)
    return self
  }

  func release() {
    guard let position = _ManualRetains.objects.firstIndex(where: { _identical($0, _object) })
    else { return }
    _ManualRetains.objects.remove(at: position)
  }
}

enum _ManualRetains {
  static var objects: [AnyObject] = []
}
