/// Stands for an operator that no model has.
enum _Unmodelled {
  /// It holds the chain and the closures that it was given, and sends an unknown for each value.
  /// Other arguments may well be held weakly, so it keeps none.
  static func apply(_ name: String, _ arguments: [Any?], to source: @escaping _Source) -> _Source {
    let closures = arguments.filter { _isClosure($0) }
    let values = _Transforming.map(source) { _ in
      for closure in closures { _ = closure() }
      return _guess(Any.self, name)
    }
    return mayEnd(name) ? _Filtering.take(values, until: _Sources.guessed(name)) : values
  }

  /// Whether its name suggests that it ends the stream, and so frees what the chain holds.
  private static func mayEnd(_ name: String) -> Bool {
    ["take", "first", "prefix", "until", "once", "single", "timeout", "dispos", "cancel"]
      .contains { name.lowercased().contains($0) }
  }
}

/// A source's values for `for await`. Each loop subscribes, and cancels when it is left.
struct _AsyncValues<Element>: AsyncSequence {
  let _source: _Source

  func makeAsyncIterator() -> AsyncThrowingStream<Element, Error>.Iterator {
    AsyncThrowingStream<Element, Error> { continuation in
      let sink = _Sink()
      sink._onValue = { continuation.yield($0) }
      sink._onEnd = { continuation.finish(throwing: $0?.error) }
      continuation.onTermination = { _ in sink.cancel() }
      sink.start(_source)
    }.makeAsyncIterator()
  }
}

/// Waits for a source's first value, or for its end if it has none.
func _firstValue(of source: @escaping _Source) async throws -> Any {
  for try await value in _AsyncValues<Any>(_source: source) { return value }
  return ()
}
