/// Operators that put off values or subscribing. A user's steps are taken to be far apart, so
/// throttling drops nothing and nothing times out.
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
    { out in _Loop.enqueue { if out.isActive { source(out) } } }
  }

  static func timer(_ interval: Any) -> _Source {
    let name = _siteName()
    return { out in
      out.wait(for: _Later.after(seconds(interval), name) { _Sources.just(0)(out) })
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

  /// The length of a number of seconds, or of any library's `.milliseconds(300)`.
  static func seconds(_ interval: Any) -> Double {
    if _isUnknown(interval) { return 1 }
    guard let unit = _caseName(interval) else { return _toDouble(interval) ?? 1 }
    for part in _fields(interval) where !_isUnknown(part.value) {
      let amount = _toDouble(part.value) ?? 1
      switch unit {
      case "milliseconds": return amount / 1e3
      case "microseconds": return amount / 1e6
      case "nanoseconds": return amount / 1e9
      default: return amount
      }
    }
    return unit == "zero" ? 0 : 1
  }
}

/// A source as a value that `_sourceOf` takes.
struct _Stream: _AnyStream {
  let _source: _Source
}
