/// Streams that start a chain.
enum _Sources {
  static func just(_ value: Any) -> _Source {
    { out in
      out.send(value)
      out.finish()
    }
  }

  static func each(_ values: [Any]) -> _Source {
    { out in
      for value in values { out.send(value) }
      out.finish()
    }
  }

  static func empty() -> _Source { { $0.finish() } }

  static func never() -> _Source { { _ in } }

  static func fail(_ error: Error) -> _Source { { $0.fail(error) } }

  static func deferred(_ make: @escaping () throws -> Any) -> _Source {
    { out in
      do { _sourceOf(try make())(out) } catch { out.fail(error) }
    }
  }

  /// Asks the outside world when subscribed to, and ends with its answer.
  static func request(_ title: String? = nil, _ value: @escaping (String) -> Any) -> _Source {
    let name = title ?? _siteName()
    return { out in
      out.wait(
        for: _Later.answer(name) {
          guard _choose(name, ["success", "failure"]) == 0 else {
            return out.fail(_input(Error.self, "\(name).error"))
          }
          out.send(value(name))
          out.finish()
        })
    }
  }

  static func dataTask(_ session: URLSession, _ request: Any) -> _Source {
    let name = _siteName()
    return { out in
      let task = session.dataTask(with: request) { data, response, error in
        guard error == nil else { return out.fail(error) }
        just((data: data, response: response))(out)
      }
      out.onClose { [weak task] in
        _Drop.current?.reportSoon()
        task?.cancel()
      }
      task._name = name
      task.resume()
    }
  }

  /// Stands for a stream from code with no source. It may send once, later.
  static func guessed(_ what: String) -> _Source {
    let name = "\(_siteName()).\(what)"
    return { out in
      out.wait(
        for: _Later.answer(name) {
          _noteGuess("`\(name)` has no source, and may never send")
          just(_guess(Any.self, name))(out)
        })
    }
  }

  /// Sends whenever the search chooses to fire it, and never ends.
  static func repeating(_ value: @escaping (Int) -> Any) -> _Source {
    let name = _siteName()
    return { out in
      var count = 0
      out.wait(
        for: _Later.repeating(name) {
          count += 1
          out.send(value(count - 1))
        })
    }
  }

  static func notifications(
    _ center: NotificationCenter, _ name: Notification.Name?, _ object: AnyObject?
  ) -> _Source {
    { [weak object] out in
      let token = center.addObserver(forName: name, object: object, queue: nil) { out.send($0) }
      out.onClose { center.removeObserver(token) }
    }
  }

  /// A property's values, as key-value observing gives them. It does not hold the object.
  static func property(_ name: String, of object: AnyObject, initial: Bool) -> _Source {
    let first: String = _element(_split(name, "."), 0)
    return { [weak object] out in
      guard let watched = object else { return out.finish() }
      let hub = _Hub()
      _watch(watched, first) { [weak object] in
        if let object { hub.send(_value(at: name, of: object)) }
      }
      hub.attach(out)
      if initial { out.send(_value(at: name, of: watched)) }
    }
  }

  private static func _value(at path: String, of object: Any) -> Any {
    var value = object
    for name in _split(path, ".") {
      if _isUnknown(value) || value == nil { break }
      value = _get(value, name)
    }
    return value
  }
}

/// A stream of any library. Each has a `_source`.
protocol _AnyStream {}

/// The source of any library's stream, or of what stands in for one.
func _sourceOf(_ stream: Any) -> _Source {
  if _isUnknown(stream) { return _Sources.guessed("stream") }
  if stream is _AnyStream { return _known(stream._source) ?? _Sources.guessed("stream") }
  // A bare `.just(x)` or `.empty()` whose type was not declared.
  let payload = _fields(stream)
  switch _caseName(stream) {
  case "just", "value": return _Sources.just(_count(payload) > 0 ? payload[0].value : ())
  case "error": return _Sources.fail(payload[0].value)
  case "never": return _Sources.never()
  case "empty": return _Sources.empty()
  case "from": return _Sources.each(payload[0].value)
  case "of": return _Sources.each(payload.map { $0.value })
  case "concat": return _Combining.concat(_sourcesOf(payload.map { $0.value }))
  case "merge": return _Combining.merge(_sourcesOf(payload.map { $0.value }))
  default: return _Sources.guessed("stream")
  }
}

/// The sources of several streams, given one by one or as one array.
func _sourcesOf(_ streams: [Any]) -> [_Source] {
  var sources: [_Source] = []
  for stream in _isOneArray(streams) ? streams[0] : streams {
    sources = _appending(sources, _sourceOf(stream))
  }
  return sources
}

func _isOneArray(_ arguments: [Any]) -> Bool {
  _count(arguments) == 1 && !_isUnknown(arguments[0]) && arguments[0] is [Any]
}
