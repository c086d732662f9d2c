/// Operators that pass on only some values, or end early.
enum _Filtering {
  static func filter(_ source: @escaping _Source, _ isIncluded: @escaping (Any) throws -> Bool)
    -> _Source
  {
    { out in out.watch(source) { if try isIncluded($0) { out.send($0) } } }
  }

  static func none(_ source: @escaping _Source) -> _Source { filter(source) { _ in false } }

  /// Values that cannot be compared are taken to differ, so that the search goes on past them.
  static func distinct(
    _ source: @escaping _Source, key: ((Any) throws -> Any)? = nil,
    areEqual: ((Any, Any) throws -> Bool)? = nil
  ) -> _Source {
    { out in
      var previous: [Any] = []
      out.watch(source) { value in
        var current = value
        if let key { current = try key(value) }
        for earlier in previous {
          let isSame = try areEqual?(earlier, current) ?? _areSame(earlier, current)
          if !_isUnknown(isSame) && isSame { return }
        }
        previous = [current]
        out.send(value)
      }
    }
  }

  private static func _areSame(_ one: Any, _ other: Any) -> Bool {
    if _identical(one, other) { return true }
    return _isUnknown(one) || _isUnknown(other) ? false : one == other
  }

  static func take(_ source: @escaping _Source, _ count: Int) -> _Source {
    if _isUnknown(count) { return source }
    return { out in
      var left = count
      if left <= 0 { return out.finish() }
      out.watch(source) { value in
        guard left > 0 else { return }
        left -= 1
        out.send(value)
        if left == 0 { out.finish() }
      }
    }
  }

  static func take(
    _ source: @escaping _Source, inclusive: Bool, while goesOn: @escaping (Any) throws -> Bool
  ) -> _Source {
    { out in
      out.watch(source) { value in
        if try goesOn(value) { return out.send(value) }
        if inclusive { out.send(value) }
        out.finish()
      }
    }
  }

  static func take(_ source: @escaping _Source, until trigger: @escaping _Source) -> _Source {
    { out in
      out.watch(trigger) { _ in
        out.finish()
      } end: {
        if let failure = $0 { out.finish(failure) }
      }
      out.watch(source) { out.send($0) }
    }
  }

  static func skip(_ source: @escaping _Source, _ count: Int) -> _Source {
    if _isUnknown(count) { return source }
    return { out in
      var left = count
      out.watch(source) { if left > 0 { left -= 1 } else { out.send($0) } }
    }
  }

  static func skip(_ source: @escaping _Source, while isSkipped: @escaping (Any) throws -> Bool)
    -> _Source
  {
    { out in
      var isOpen = false
      out.watch(source) { value in
        if !isOpen, try isSkipped(value) { return }
        isOpen = true
        out.send(value)
      }
    }
  }

  static func skip(_ source: @escaping _Source, until trigger: @escaping _Source) -> _Source {
    { out in
      var isOpen = false
      out.watch(take(trigger, 1), { _ in isOpen = true }, end: { _ in })
      out.watch(source) { if isOpen { out.send($0) } }
    }
  }

  static func last(_ source: @escaping _Source) -> _Source {
    { out in
      var latest: [Any] = []
      out.watch(source) {
        latest = [$0]
      } end: { failure in
        if failure == nil { for value in latest { out.send(value) } }
        out.finish(failure)
      }
    }
  }

  static func ifEmpty(_ source: @escaping _Source, _ other: @escaping _Source) -> _Source {
    { out in
      var isEmpty = true
      out.watch(source) {
        isEmpty = false
        out.send($0)
      } end: { failure in
        guard isEmpty, failure == nil else { return out.finish(failure) }
        out.watch(other) { out.send($0) }
      }
    }
  }
}
