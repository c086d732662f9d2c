typealias AsyncThrowingStream = AsyncStream

struct AsyncStream<Element>: AsyncSequence, AsyncIteratorProtocol, Sendable {
  let _reader: _StreamReader?
  let _produce: (() async throws -> Element?)?

  init(_ type: Any? = nil, bufferingPolicy: Any = .unbounded, _ build: (Continuation) -> Void) {
    (_reader, _produce) = (_StreamReader(Continuation(bufferingPolicy)), nil)
    build(_reader.continuation)
  }

  init(unfolding produce: @escaping () async throws -> Element?, onCancel: Any? = nil) {
    (_reader, _produce) = (nil, produce)
  }

  static func makeStream(
    of type: Any? = nil, throwing: Any? = nil, bufferingPolicy: Any = .unbounded
  )
    -> (stream: AsyncStream, continuation: Continuation)
  {
    let stream = AsyncStream(nil, bufferingPolicy: bufferingPolicy, { _ in })
    return (stream: stream, continuation: stream._reader.continuation)
  }

  func next() async throws -> Element? {
    if let _produce { return Task.isCancelled ? nil : try await _produce() }
    let continuation = _reader.continuation
    return try await withTaskCancellationHandler {
      try await continuation._next()
    } onCancel: {
      continuation._terminate(.cancelled)
    }
  }

  final class Continuation: Sendable {
    enum Termination { case finished, cancelled }

    var onTermination: ((Termination) -> Void)?
    let _policy: Any
    var _buffer: [Element] = []
    var _waiters: [_Suspension] = []
    var _isFinished: Bool = false
    var _error: Error?

    init(_ policy: Any) { _policy = policy }

    func yield(_ value: Element = ()) -> Any {
      if _isFinished { return .terminated }
      if let waiter = _waiters.popFirst() {
        waiter.resume([value])
      } else {
        _buffer.append(value)
        if case .bufferingNewest(let limit) = _policy { _buffer = _buffer.suffix(limit) }
        if case .bufferingOldest(let limit) = _policy { _buffer = _buffer.prefix(limit) }
      }
      return .enqueued(remaining: Int.max)
    }

    func yield(with result: Result<Element, Error>) {
      do { yield(try result.get()) } catch { finish(throwing: error) }
    }

    func finish(throwing error: Error? = nil) {
      if !_isFinished { _error = error }
      _terminate(.finished)
    }

    func _terminate(_ reason: Termination) {
      let handler = onTermination
      onTermination = nil
      _isFinished = true
      handler?(reason)
      for waiter in _waiters { waiter.resume([]) }
      _waiters = []
    }

    func _next() async throws -> Element? {
      if !_buffer.isEmpty { return _buffer.removeFirst() }
      let given: [Element] = _isFinished ? [] : await _Suspension.wait { _waiters.append($0) }
      if !given.isEmpty || _isNil(_error) { return given.first }
      defer { _error = nil }
      throw _error
    }
  }
}

/// Ends the stream when the last copy of it is freed.
final class _StreamReader {
  let continuation: AsyncStream<Any>.Continuation

  init(_ continuation: AsyncStream<Any>.Continuation) { self.continuation = continuation }
  deinit { continuation._terminate(.cancelled) }
}
