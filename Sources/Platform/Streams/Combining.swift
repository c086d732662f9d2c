/// Operators over several streams.
enum _Combining {
  static func merge(_ sources: [_Source]) -> _Source {
    { out in
      let end = _Countdown(_count(sources), out).end
      for source in sources { out.watch(source, { out.send($0) }, end: end) }
    }
  }

  static func concat(_ sources: [_Source]) -> _Source {
    { out in _concat(sources, into: out) }
  }

  private static func _concat(_ sources: [_Source], into out: _Sink) {
    guard _count(sources) > 0 else { return out.finish() }
    let rest: [_Source] = _replacing(sources, 0, 1, [])
    out.watch(sources[0]) {
      out.send($0)
    } end: { failure in
      if failure == nil { _concat(rest, into: out) } else { out.finish(failure) }
    }
  }

  static func combineLatest(_ sources: [_Source], _ combine: @escaping ([Any]) throws -> Any)
    -> _Source
  {
    { out in
      let count = _count(sources)
      if count == 0 { out.send(try? combine([])) }
      let end = _Countdown(count, out).end
      var latest: [Any] = []
      for _ in sources { latest = _appending(latest, ()) }
      var missing = count
      var position = 0
      for source in sources {
        let index = position
        position += 1
        var hasValue = false
        out.watch(
          source,
          { value in
            if !hasValue { missing -= 1 }
            hasValue = true
            latest = _replacing(latest, index, index + 1, [value])
            if missing == 0 { out.send(try combine(latest)) }
          }, end: end)
      }
    }
  }

  static func zip(_ sources: [_Source], _ combine: @escaping ([Any]) throws -> Any) -> _Source {
    { out in
      if _count(sources) == 0 { return _Sources.just(try? combine([]))(out) }
      let lanes = sources.map { _ in _Lane() }
      for (source, lane) in Swift.zip(sources, lanes) {
        out.watch(source) { value in
          lane.values.append(value)
          guard lanes.allSatisfy({ _count($0.values) > 0 }) else { return }
          out.send(try combine(lanes.map { $0.values.removeFirst() }))
          if lanes.contains(where: { $0.isSpent }) { out.finish() }
        } end: { failure in
          lane.hasEnded = true
          if failure != nil || lane.isSpent { out.finish(failure) }
        }
      }
    }
  }

  static func withLatest(
    _ source: @escaping _Source, from other: @escaping _Source,
    _ combine: @escaping (Any, Any) throws -> Any
  ) -> _Source {
    { out in
      var latest: [Any] = []
      out.watch(other) {
        latest = [$0]
      } end: {
        if let failure = $0 { out.finish(failure) }
      }
      out.watch(source) { value in
        for second in latest { out.send(try combine(value, second)) }
      }
    }
  }

  /// Follows whichever source sends first.
  static func race(_ sources: [_Source]) -> _Source {
    { out in
      var winner: Int?
      for (index, source) in sources.enumerated() where winner == nil {
        out.watch(source) {
          winner = winner ?? index
          if winner == index { out.send($0) }
        } end: {
          if (winner ?? index) == index { out.finish($0) }
        }
      }
    }
  }

  /// Sorts out the arguments of `zip` and its kin: streams or one array of them, and perhaps a
  /// transform. An array of streams gives an array of values.
  static func parts(_ streams: [Any], _ transform: Any?) -> ([_Source], ([Any]) throws -> Any) {
    let count = _count(streams)
    if transform == nil, _isClosure(streams[count - 1]) {
      return parts(_replacing(streams, count - 1, count, []), streams[count - 1])
    }
    return (_sourcesOf(streams), _isOneArray(streams) ? transform ?? { $0 } : combiner(transform))
  }

  /// What a library's combining operator sends: the transform's result, or else a tuple.
  private static func combiner(_ transform: Any?) -> ([Any]) throws -> Any {
    guard let transform else { return { _tuple($0) } }
    return { parts in
      switch _count(parts) {
      case 2: try transform(parts[0], parts[1])
      case 3: try transform(parts[0], parts[1], parts[2])
      case 4: try transform(parts[0], parts[1], parts[2], parts[3])
      default: try transform(_tuple(parts))
      }
    }
  }
}

func _tuple(_ p: [Any]) -> Any {
  switch _count(p) {
  case 1: p[0]
  case 2: (p[0], p[1])
  case 3: (p[0], p[1], p[2])
  case 4: (p[0], p[1], p[2], p[3])
  case 5: (p[0], p[1], p[2], p[3], p[4])
  case 6: (p[0], p[1], p[2], p[3], p[4], p[5])
  case 7: (p[0], p[1], p[2], p[3], p[4], p[5], p[6])
  default: (p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7])
  }
}

/// Ends a sink when all of its sources have ended, or one has failed.
final class _Countdown {
  var left: Int
  let _out: _Sink

  init(_ count: Int, _ out: _Sink) {
    left = count
    _out = out
    if count == 0 { out.finish() }
  }

  func end(_ failure: _Failure?) {
    left -= 1
    if failure != nil || left == 0 { _out.finish(failure) }
  }
}

/// The values of one zipped source that still wait for partners.
final class _Lane {
  var values: [Any] = []
  var hasEnded = false
  var isSpent: Bool { hasEnded && _count(values) == 0 }
}
