/// Operators that change values one at a time. Each holds its closure, both as a recipe and while
/// it runs.
enum _Transforming {
  static func map(_ source: @escaping _Source, _ transform: @escaping (Any) throws -> Any)
    -> _Source
  {
    { out in out.watch(source) { out.send(try transform($0)) } }
  }

  static func compactMap(_ source: @escaping _Source, _ transform: @escaping (Any) throws -> Any?)
    -> _Source
  {
    { out in out.watch(source) { if let value = try transform($0) { out.send(value) } } }
  }

  static func scan(
    _ source: @escaping _Source, _ seed: Any, _ combine: @escaping (Any, Any) throws -> Any
  ) -> _Source {
    { out in
      var total = seed
      out.watch(source) {
        total = try combine(total, $0)
        out.send(total)
      }
    }
  }

  static func reduce(
    _ source: @escaping _Source, _ seed: Any, _ combine: @escaping (Any, Any) throws -> Any
  ) -> _Source {
    _Filtering.last(_Combining.concat([_Sources.just(seed), scan(source, seed, combine)]))
  }

  static func collect(_ source: @escaping _Source) -> _Source {
    reduce(source, []) { _appending($0, $1) }
  }

  /// Each value after the first, with the one before it.
  static func pairs(_ source: @escaping _Source) -> _Source {
    _Filtering.skip(scan(source, (nil, nil)) { ($0.1, $1) }, 1)
  }

  /// Pairs values with an object that it does not hold, and ends once that has gone.
  static func unretained(
    _ source: @escaping _Source, _ object: AnyObject, _ pair: @escaping (Any, Any) -> Any
  ) -> _Source {
    { [weak object] out in
      out.watch(source) { value in
        guard let object else { return out.finish() }
        out.send(pair(object, value))
      }
    }
  }

  static func observe(
    _ source: @escaping _Source, start: (() throws -> Void)? = nil,
    value: ((Any) throws -> Void)? = nil, end: ((_Failure?) throws -> Void)? = nil,
    close: ((_ hasEnded: Bool) -> Void)? = nil
  ) -> _Source {
    { out in
      var hasEnded = false
      try? start?()
      if let close { out.onClose { close(hasEnded) } }
      out.watch(source) {
        try value?($0)
        out.send($0)
      } end: {
        hasEnded = true
        try end?($0)
        out.finish($0)
      }
    }
  }

  /// Goes on with another stream after a failure.
  static func recover(_ source: @escaping _Source, _ handler: @escaping (Error) throws -> _Source)
    -> _Source
  {
    { out in
      out.watch(source) {
        out.send($0)
      } end: { failure in
        guard let failure else { return out.finish() }
        out.watch(try handler(failure.error)) { out.send($0) }
      }
    }
  }

  /// Turns its end into one more value.
  static func materialize(
    _ source: @escaping _Source, value: @escaping (Any) -> Any, end: @escaping (_Failure?) -> Any
  ) -> _Source {
    { out in
      out.watch(source) {
        out.send(value($0))
      } end: {
        out.send(end($0))
        out.finish()
      }
    }
  }
}
