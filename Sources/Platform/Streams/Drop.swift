/// A subscription that would navigate, cancelled as soon as it was made because nothing kept it.
/// It is reported only once something that it would have heard is lost.
final class _Drop {
  /// The one that is being cancelled now, for the sources of its chain to take note of.
  static var current: _Drop?

  let origin: _Origin
  /// Whether it did not even outlive the function that made it. If it did, it had an owner, and
  /// that may have been thrown away on purpose.
  let wasNeverKept: Bool

  init(_ origin: _Origin) {
    self.origin = origin
    wasNeverKept = origin.function == _siteName()
  }

  static func of(_ subscription: _Subscription) -> _Drop? {
    guard let origin = subscription.origin, origin.turn == _Turn.number, origin.isNewest,
      _navigates(subscription.handler)
    else { return nil }
    return _Drop(origin)
  }

  func reportMissedValue(of hub: _Hub) {
    if wasNeverKept || (origin.runs == 0 && _count(hub.subscribers) == 0) { report() }
  }

  /// For a request or timer that was cancelled with it, and so will never send.
  func reportSoon() {
    if wasNeverKept { _Loop.enqueue { self.report() } }
  }

  private func report() {
    guard origin.isNewest else { return }
    _report(
      "dropped-subscription", subjects: [origin.subject], detail: origin.function,
      site: origin.site)
  }
}
