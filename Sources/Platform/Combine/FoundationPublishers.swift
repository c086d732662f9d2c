import Streams

extension Sequence {
  var publisher: AnyPublisher<Element, Never> { AnyPublisher(_source: _Sources.each(Array(self))) }
}

extension Result {
  var publisher: AnyPublisher<Success, Failure> {
    switch self {
    case .success(let value): AnyPublisher(_source: _Sources.just(value))
    case .failure(let error): AnyPublisher(_source: _Sources.fail(error))
    }
  }

  struct Publisher: Combine.Publisher {
    let _source: _Source

    init(_ outcome: Any) {
      if _caseName(outcome) == "success" {
        _source = _Sources.just(_fields(outcome)[0].value)
      } else if _caseName(outcome) == "failure" {
        _source = _Sources.fail(_fields(outcome)[0].value)
      } else {
        _source =
          !_isUnknown(outcome) && outcome is Error
          ? _Sources.fail(outcome) : _Sources.just(outcome)
      }
    }
  }
}

extension Optional {
  var publisher: AnyPublisher<Wrapped, Never> { Just(self).compactMap { $0 } }
}

extension Timer {
  final class TimerPublisher: _ConnectablePublisher<Date> {
    init(
      interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
      options: Any? = nil
    ) {
      super.init(_connectable: _Connectable(_Sources.repeating { _ in Date() }, through: _Hub()))
    }
  }

  static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
    in mode: RunLoop.Mode, options: Any? = nil
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
  }
}

extension NotificationCenter {
  struct Publisher: Combine.Publisher {
    let _source: _Source

    init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
      _source = _Sources.notifications(center, name, object)
    }
  }

  func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}

extension URLSession {
  struct DataTaskPublisher: Publisher {
    typealias Output = (data: Data, response: URLResponse)
    let _source: _Source

    init(request: Any, session: URLSession) { _source = _Sources.dataTask(session, request) }
  }

  func dataTaskPublisher(for request: Any) -> DataTaskPublisher {
    DataTaskPublisher(request: request, session: self)
  }
}

protocol Scheduler {}

extension Scheduler {
  func schedule(options: Any? = nil, _ action: @escaping () -> Void) { _Loop.enqueue(action) }
}

extension DispatchQueue: Scheduler {}
extension OperationQueue: Scheduler {}
extension RunLoop: Scheduler {}

extension NSObject {
  /// The publisher holds the object, and a subscription to it does not.
  func publisher<Value>(
    for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
  ) -> AnyPublisher<Value, Never> {
    let initial = options.contains(.initial)
    return AnyPublisher(_source: { out in
      _Sources.property(_keyPathName(keyPath), of: self, initial: initial)(out)
    })
  }
}
