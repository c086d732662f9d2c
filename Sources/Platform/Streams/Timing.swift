/// Operators that put off values or subscribing. A user's steps are taken to be far apart, so
/// throttling drops nothing.
enum _Timing {
  static func receiveLater(_ source: @escaping _Source) -> _Source {
    { out in
      out.watch(source) { value in
        _Loop.enqueue { out.send(value) }
      } end: { failure in
        _Loop.enqueue { out.finish(failure) }
      }
    }
  }

  static func subscribeLater(_ source: @escaping _Source) -> _Source {
    { out in _Loop.enqueue { if out.isActive { out.start(source) } } }
  }

  static func timer(_ interval: Any) -> _Source {
    let name = _siteName()
    return { out in
      out.wait(for: _Later.after(_delay(_secondsIn(interval)), name) { _Sources.just(0)(out) })
    }
  }

  /// Goes on with `other` if the source has not ended in time.
  static func timeout(_ source: @escaping _Source, _ interval: Any, then other: @escaping _Source)
    -> _Source
  {
    let deadline = timer(interval)
    return { out in
      let values = out.link { out.send($0) }
      values.start(source)
      out.watch(deadline) { _ in
        values.cancel()
        out.watch(other) { out.send($0) }
      } end: { _ in
      }
    }
  }

  static func delay(_ source: @escaping _Source, _ interval: Any) -> _Source {
    let pause = timer(interval)
    return _Flattening.flatMap(source, .merge) { value in
      _Stream(_source: _Transforming.map(pause) { _ in value })
    }
  }

  static func debounce(_ source: @escaping _Source, _ interval: Any) -> _Source {
    let pause = timer(interval)
    return _Flattening.flatMap(source, .latest) { value in
      _Stream(_source: _Transforming.map(pause) { _ in value })
    }
  }
}

/// A source as a value that `_sourceOf` takes.
struct _Stream: _AnyStream {
  let _source: _Source
}
