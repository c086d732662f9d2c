/// Finds a handler that one value runs twice, because it was subscribed again at a later time.
enum _Duplicates {
  /// A second subscription runs no new code, so the search must be told to try the taps again.
  static func expect(_ origin: _Origin, on hub: _Hub) {
    for sink in hub.subscribers {
      guard let earlier = sink.origin, earlier.site == origin.site else { continue }
      if areTwins(earlier, origin, on: hub) { return _notePromising("twins at \(origin.site)") }
    }
  }

  /// To be called just before the hub sends.
  static func watch(_ hub: _Hub) {
    var seen: [Int: _Origin] = [:]
    for sink in hub.subscribers {
      guard let origin = sink.origin else { continue }
      if let earlier = seen[origin.site], areTwins(earlier, origin, on: hub) {
        return reportIfBothRun(earlier, origin)
      }
      seen[origin.site] = origin
    }
  }

  private static func areTwins(_ first: _Origin, _ second: _Origin, on hub: _Hub) -> Bool {
    guard first.turn != second.turn, let one = first.subscription?.handler,
      let other = second.subscription?.handler
    else { return false }
    // A reused cell's handlers capture different rows, yet only one of them is wanted.
    if hub.isTap { return true }
    // Many objects may listen to one subject with the same line of code.
    return _navigates(one) && haveSameCaptures(one, other)
  }

  private static func haveSameCaptures(_ one: Any, _ other: Any) -> Bool {
    let captures = _fields(one)
    guard _count(captures) > 0, _identical(captures, _fields(other)) else { return false }
    // A handler whose weak self has gone does nothing.
    for capture in captures where !_isUnknown(capture.value) && capture.value == nil {
      return false
    }
    return true
  }

  private static func reportIfBothRun(_ first: _Origin, _ second: _Origin) {
    let before = (first.runs, second.runs)
    // Twice, to come after a hop to the main queue.
    _Loop.enqueue {
      _Loop.enqueue {
        guard first.runs > before.0, second.runs > before.1 else { return }
        _report(
          "duplicate-subscription", subjects: [second.subject], detail: second.function,
          site: second.site)
      }
    }
  }
}
