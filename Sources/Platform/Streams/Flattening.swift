/// Turns each value into a stream, and passes on what those send.
final class _Flattening {
  /// What to do with a value that comes while an earlier value's stream still runs.
  enum Overlap { case merge, latest, first, queue }

  let _out: _Sink
  let _overlap: Overlap
  let _transform: (Any) throws -> Any
  weak var newest: _Sink?
  var _queued: [Any] = []
  /// The outer stream counts as one.
  var running = 1

  static func flatMap(
    _ source: @escaping _Source, _ overlap: Overlap, _ transform: @escaping (Any) throws -> Any
  ) -> _Source {
    { out in
      let flattening = _Flattening(out, overlap, transform)
      out.watch(source, flattening.receive, end: flattening.end)
    }
  }

  init(_ out: _Sink, _ overlap: Overlap, _ transform: @escaping (Any) throws -> Any) {
    _out = out
    _overlap = overlap
    _transform = transform
  }

  private func receive(_ value: Any) throws {
    if let busy = newest, busy.isActive {
      switch _overlap {
      case .merge: break
      case .first: return
      case .queue: return _queued.append(value)
      case .latest:
        busy.cancel()
        running -= 1
      }
    }
    let source = _sourceOf(try _transform(value))
    let out = _out
    let inner = out.link({ out.send($0) }, end: end)
    guard inner.isActive else { return }
    running += 1
    newest = inner
    source(inner)
  }

  private func end(_ failure: _Failure?) throws {
    running -= 1
    if failure != nil { return _out.finish(failure) }
    if _count(_queued) > 0, !(newest?.isActive ?? false) {
      return try receive(_queued.removeFirst())
    }
    if running == 0 { _out.finish() }
  }
}
