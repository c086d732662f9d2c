import Streams

extension Publisher {
  func merge(with others: Any...) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Combining.merge([_source] + _sourcesOf(others)))
  }

  func combineLatest(_ others: Any..., transform: ((Any) -> Any)? = nil) -> AnyPublisher<
    Any, Failure
  > {
    let (sources, combine) = _Combining.parts([self] + others, transform)
    return AnyPublisher(_source: _Combining.combineLatest(sources, combine))
  }

  func zip(_ others: Any..., transform: ((Any) -> Any)? = nil) -> AnyPublisher<Any, Failure> {
    let (sources, combine) = _Combining.parts([self] + others, transform)
    return AnyPublisher(_source: _Combining.zip(sources, combine))
  }

  func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Combining.concat([_sourceOfElements(elements), _source]))
  }

  func append(_ elements: Output...) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Combining.concat([_source, _sourceOfElements(elements)]))
  }

  func share() -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Share(_source, replaying: 0, forever: true).attach)
  }

  func makeConnectable() -> _ConnectablePublisher<Output> {
    _ConnectablePublisher(_connectable: _Connectable(_source, through: _Hub()))
  }

  func multicast(subject: any Subject) -> _ConnectablePublisher<Output> {
    _ConnectablePublisher(_connectable: _Connectable(_source, through: subject._subscribers))
  }

  func multicast(_ createSubject: () -> any Subject) -> _ConnectablePublisher<Output> {
    multicast(subject: createSubject())
  }

  func receive(on scheduler: Any, options: Any? = nil) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _isImmediate(scheduler) ? _source : _Timing.receiveLater(_source))
  }

  func subscribe(on scheduler: Any, options: Any? = nil) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _isImmediate(scheduler) ? _source : _Timing.subscribeLater(_source))
  }

  func delay(for interval: Any, tolerance: Any? = nil, scheduler: Any, options: Any? = nil)
    -> AnyPublisher<Output, Failure>
  {
    AnyPublisher(_source: _Timing.delay(_source, interval))
  }

  func debounce(for interval: Any, scheduler: Any, options: Any? = nil) -> AnyPublisher<
    Output, Failure
  > {
    AnyPublisher(_source: _Timing.debounce(_source, interval))
  }

  func throttle(for interval: Any, scheduler: Any, latest: Bool) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _Timing.receiveLater(_source))
  }

  func timeout(
    _ interval: Any, scheduler: Any, options: Any? = nil, customError: (() -> Failure)? = nil
  ) -> AnyPublisher<Output, Failure> {
    let late: _Source = { out in
      if let customError { out.fail(customError()) } else { out.finish() }
    }
    return AnyPublisher(_source: _Timing.timeout(_source, interval, then: late))
  }

  func buffer(size: Int, prefetch: Any, whenFull: Any) -> AnyPublisher<Output, Failure> {
    AnyPublisher(_source: _source)
  }
}

struct ImmediateScheduler {
  static let shared = ImmediateScheduler()
}

private func _isImmediate(_ scheduler: Any) -> Bool {
  !_isUnknown(scheduler) && (scheduler is ImmediateScheduler || _caseName(scheduler) == "immediate")
}

/// `prepend` and `append` take either values or one publisher.
private func _sourceOfElements(_ elements: [Any]) -> _Source {
  let isPublisher =
    _count(elements) == 1 && !_isUnknown(elements[0]) && elements[0] is any Publisher
  return isPublisher ? _sourceOf(elements[0]) : _Sources.each(elements)
}
