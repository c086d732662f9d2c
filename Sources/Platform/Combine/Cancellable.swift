import Streams

protocol Cancellable {
  func cancel()
}

extension Cancellable {
  func store(in collection: inout Any) {
    AnyCancellable(self).store(in: &collection)
  }
}

final class AnyCancellable: Cancellable, Hashable {
  private var _subscription: _Subscription?
  private var _onCancel: (() -> Void)?

  init(_subscription: _Subscription) { self._subscription = _subscription }

  init(_ canceller: Any) {
    _onCancel = _isClosure(canceller) ? canceller : { canceller.cancel() }
  }

  deinit {
    _subscription?.abandon(by: self)
    _onCancel?()
  }

  func cancel() {
    let onCancel = _onCancel
    _onCancel = nil
    _subscription?.cancel()
    onCancel?()
  }

  /// A method with no model must be some library's way to keep it.
  func _unknownMember(_ name: String, _ labels: [String], _ arguments: [Any?]) -> Any {
    _subscription?.doubt()
    _subscription = nil
    return self
  }

  /// The collection is a set or an array.
  func store(in collection: inout Any) {
    if _isUnknown(collection) {
      collection = _makeSet([self])
    } else if collection is Set<AnyCancellable> {
      collection = _updating(collection, self, nil)
    } else {
      collection = _appending(collection, self)
    }
  }
}
