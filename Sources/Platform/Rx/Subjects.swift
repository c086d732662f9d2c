import Streams

protocol SubjectType: ObservableType {}

/// It holds its observers, and sends them nothing when it is freed.
class _Subject<Element>: Observable<Element>, SubjectType, ObserverType {
  let _hub: _Hub

  init(_hub: _Hub) {
    self._hub = _hub
    super.init(_source: _hub.attach)
  }

  var hasObservers: Bool { _count(_hub.subscribers) > 0 }

  func on(_ event: Event<Element>) { _SinkObserver(_hub).on(event) }
  func onNext(_ element: Element) { _hub.send(element) }
  func asObserver() -> Self { self }
  func dispose() { _hub.subscribers = [] }
}

final class PublishSubject<Element>: _Subject<Element> {
  init() { super.init(_hub: _Hub()) }
}

final class BehaviorSubject<Element>: _Subject<Element> {
  init(value: Element) { super.init(_hub: _Hub(value: value)) }

  func value() throws -> Element {
    if let failure = _hub.failure { throw failure.error }
    return _hub.values[0]
  }
}

final class ReplaySubject<Element>: _Subject<Element> {
  static func create(bufferSize: Int) -> ReplaySubject<Element> {
    ReplaySubject(_hub: _Hub(replaying: bufferSize, afterEnd: true))
  }

  static func createUnbounded() -> ReplaySubject<Element> { create(bufferSize: Int.max) }
}

/// A subject that never ends.
class _Relay<Element>: ObservableType, ObserverType {
  let _hub: _Hub
  var _source: _Source { _hub.attach }

  init(_hub: _Hub) { self._hub = _hub }

  func accept(_ element: Element) { _hub.send(element) }
  func onNext(_ element: Element) { _hub.send(element) }

  func on(_ event: Event<Element>) {
    if case .next(let element) = event { _hub.send(element) }
  }
}

final class PublishRelay<Element>: _Relay<Element> {
  init() { super.init(_hub: _Hub()) }
}

final class BehaviorRelay<Element>: _Relay<Element> {
  init(value: Element) { super.init(_hub: _Hub(value: value)) }

  var value: Element { _hub.values[0] }
}

final class ReplayRelay<Element>: _Relay<Element> {
  static func create(bufferSize: Int) -> ReplayRelay<Element> {
    ReplayRelay(_hub: _Hub(replaying: bufferSize))
  }
}

/// What RxSwift 4 had in place of `BehaviorRelay`. It completes when it is freed.
final class Variable<Element>: _Relay<Element> {
  init(_ value: Element) { super.init(_hub: _Hub(value: value)) }
  deinit { _hub.finish() }

  var value: Element {
    get { _hub.values[0] }
    set { _hub.send(newValue) }
  }
}
