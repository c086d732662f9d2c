import Streams

protocol Subject<Output, Failure>: AnyObject, Publisher {}

final class PassthroughSubject<Output, Failure: Error>: Subject {
  let _hub = _Hub()
  var _source: _Source { _hub.attach }

  func send(_ value: Output = ()) { _hub.send(value) }

  func send(completion: Subscribers.Completion<Failure>) {
    _hub.finish(Subscribers.Completion._failure(of: completion))
  }
}

final class CurrentValueSubject<Output, Failure: Error>: Subject {
  let _hub: _Hub
  var _source: _Source { _hub.attach }

  init(_ value: Output) { _hub = _Hub(value: value) }

  var value: Output {
    get { _hub.values[0] }
    set { _hub.send(newValue) }
  }

  func send(_ value: Output = ()) { _hub.send(value) }

  func send(completion: Subscribers.Completion<Failure>) {
    _hub.finish(Subscribers.Completion._failure(of: completion))
  }
}

/// It starts at once, keeps only its result, and is held by its promise.
final class Future<Output, Failure: Error>: Publisher {
  typealias Promise = (Result<Output, Failure>) -> Void

  let _hub = _Hub(replaying: 1, afterEnd: true)
  var _source: _Source { _hub.attach }

  init(_ attemptToFulfill: (@escaping Promise) -> Void) {
    let hub = _hub
    attemptToFulfill { (result: Result<Output, Failure>) in
      switch result {
      case .success(let value):
        hub.send(value)
        hub.finish()
      case .failure(let error): hub.finish(_Failure(error))
      }
    }
  }

  var value: Output {
    get async throws { try await _firstValue(of: _source) }
  }
}
