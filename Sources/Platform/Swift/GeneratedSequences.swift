struct AnyIterator<Element>: IteratorProtocol, Sequence {
  let _next: () -> Element?

  init(_ body: @escaping () -> Element?) { _next = body }

  init(_ base: any IteratorProtocol) {
    var iterator = base
    _next = { iterator.next() }
  }

  func next() -> Element? { _next() }
}

struct AnySequence<Element>: Sequence {
  let _start: () -> any IteratorProtocol

  init(_ makeIterator: @escaping () -> any IteratorProtocol) { _start = makeIterator }
  init(_ base: any Sequence) { _start = { base.makeIterator() } }

  func makeIterator() -> any IteratorProtocol { _start() }
}

func sequence<Element>(first: Element, next: @escaping (Element) -> Element?) -> AnySequence<
  Element
> {
  sequence(state: (hasStarted: false, current: first)) { state in
    // Nothing is known to follow an unknown, and asking would never end.
    if state.hasStarted { state.current = _isUnknown(state.current) ? nil : next(state.current) }
    state.hasStarted = true
    return state.current
  }
}

func sequence<Element, State>(state: State, next: @escaping (inout State) -> Element?)
  -> AnySequence<Element>
{
  AnySequence {
    var current = state
    return AnyIterator { next(&current) }
  }
}

func stride<T: Strideable>(from start: T, to end: T, by step: Any) -> [T] {
  _stride(start, step) { step > 0 ? $0 < end : $0 > end }
}

func stride<T: Strideable>(from start: T, through end: T, by step: Any) -> [T] {
  _stride(start, step) { step > 0 ? $0 <= end : $0 >= end }
}

func _stride<T: Strideable>(_ start: T, _ step: Any, while isWithin: (T) -> Bool) -> [T] {
  if _isUnknown(step) || _isUnknown(isWithin(start)) { return [start] }
  if step == 0 { _trap("a stride of zero") }
  var values: [Any] = []
  var value = start.advanced(by: step * 0)
  while isWithin(value) {
    values = _appending(values, value)
    value = start.advanced(by: step * _count(values))
  }
  return values
}
