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

extension Timer {
  static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
    in mode: RunLoop.Mode, options: Any? = nil
  ) -> _ConnectablePublisher<Date> {
    let ticks = _Sources.repeating { _ in Date() }
    return _ConnectablePublisher(_connectable: _Connectable(ticks, through: _Hub()))
  }
}

extension NotificationCenter {
  func publisher(for name: Notification.Name, object: AnyObject? = nil)
    -> AnyPublisher<Notification, Never>
  {
    AnyPublisher(_source: _Sources.notifications(self, name, object))
  }
}

extension URLSession {
  func dataTaskPublisher(for request: Any)
    -> AnyPublisher<(data: Data, response: URLResponse), URLError>
  {
    AnyPublisher(_source: _Sources.dataTask(self, request))
  }
}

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
