import Streams

struct Just<Output>: Publisher {
  let output: Output
  var _source: _Source { _Sources.just(output) }

  init(_ output: Output) { self.output = output }
}

struct Empty<Output, Failure: Error>: Publisher {
  let _source: _Source

  init(completeImmediately: Bool = true, outputType: Any.Type? = nil, failureType: Any.Type? = nil)
  {
    _source = completeImmediately ? _Sources.empty() : _Sources.never()
  }
}

struct Fail<Output, Failure: Error>: Publisher {
  let error: Failure
  var _source: _Source { _Sources.fail(error) }

  init(error: Failure) { self.error = error }
  init(outputType: Any.Type, failure: Failure) { error = failure }
}

struct Deferred<DeferredPublisher>: Publisher {
  let createPublisher: () -> DeferredPublisher
  var _source: _Source { _Sources.deferred(createPublisher) }

  init(createPublisher: @escaping () -> DeferredPublisher) {
    self.createPublisher = createPublisher
  }
}

enum Publishers {
  struct MergeMany: Publisher {
    let _source: _Source

    init(_ publishers: Any...) { _source = _Combining.merge(_sourcesOf(publishers)) }
  }

  struct CombineLatest: Publisher {
    let _source: _Source

    init(_ publishers: Any...) {
      _source = _Combining.combineLatest(_sourcesOf(publishers), _tuple)
    }
  }

  struct Zip: Publisher {
    let _source: _Source

    init(_ publishers: Any...) { _source = _Combining.zip(_sourcesOf(publishers), _tuple) }
  }

  struct Concatenate: Publisher {
    let _source: _Source

    init(prefix: Any, suffix: Any) { _source = _Combining.concat(_sourcesOf([prefix, suffix])) }
  }

  struct Sequence: Publisher {
    let _source: _Source

    init(sequence: Any) { _source = _Sources.each(Array(sequence)) }
  }

  typealias Merge = MergeMany
  typealias Merge3 = MergeMany
  typealias Merge4 = MergeMany
  typealias Merge5 = MergeMany
  typealias Merge6 = MergeMany
  typealias Merge7 = MergeMany
  typealias Merge8 = MergeMany
  typealias CombineLatest3 = CombineLatest
  typealias CombineLatest4 = CombineLatest
  typealias Zip3 = Zip
  typealias Zip4 = Zip
}

class _ConnectablePublisher<Output>: Publisher {
  let _connectable: _Connectable
  var _source: _Source { _connectable._subscribers.attach }

  init(_connectable: _Connectable) { self._connectable = _connectable }

  func connect() -> AnyCancellable { AnyCancellable(_connectable.connect().cancel) }

  func autoconnect() -> AnyPublisher<Output, Never> {
    AnyPublisher(_source: _connectable.whileWatched())
  }
}
