import Streams

extension ObservableConvertibleType {
  func map(_ transform: @escaping (Element) throws -> Any) -> Observable<Any> {
    Self._make(_Transforming.map(_source, transform))
  }

  func compactMap(_ transform: @escaping (Element) throws -> Any?) -> Observable<Any> {
    Self._make(_Transforming.compactMap(_source, transform))
  }

  func scan(_ seed: Any, accumulator: @escaping (Any, Element) throws -> Any) -> Observable<Any> {
    Self._make(_Transforming.scan(_source, seed, accumulator))
  }

  func scan(into seed: Any, accumulator: @escaping (inout Any, Element) throws -> Void)
    -> Observable<Any>
  {
    let step: (Any, Element) throws -> Any = { total, element in
      var next = total
      try accumulator(&next, element)
      return next
    }
    return Self._make(_Transforming.scan(_source, seed, step))
  }

  func reduce(_ seed: Any, accumulator: @escaping (Any, Element) throws -> Any) -> Observable<Any> {
    Self._make(_Transforming.reduce(_source, seed, accumulator))
  }

  func enumerated() -> Observable<Any> {
    Self._make(
      _Transforming.scan(_source, (index: -1, element: ())) { (index: $0.index + 1, element: $1) })
  }

  func decode<T>(type: T.Type, decoder: Any) -> Observable<T> {
    Self._make(_Transforming.map(_source) { try decoder.decode(type, from: $0) })
  }

  func toArray() -> Single<[Element]> { Single(_source: _Transforming.collect(_source)) }

  func flatMap(_ selector: @escaping (Element) throws -> Observable<Any>) -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .merge, selector))
  }

  func flatMapLatest(_ selector: @escaping (Element) throws -> Observable<Any>) -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .latest, selector))
  }

  func flatMapFirst(_ selector: @escaping (Element) throws -> Observable<Any>) -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .first, selector))
  }

  func concatMap(_ selector: @escaping (Element) throws -> Observable<Any>) -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .queue, selector))
  }

  func merge(maxConcurrent: Int = 0) -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .merge) { $0 })
  }

  func concat() -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .queue) { $0 })
  }

  func switchLatest() -> Observable<Any> {
    Self._make(_Flattening.flatMap(_source, .latest) { $0 })
  }

  func withUnretained(_ object: AnyObject, resultSelector: ((Any, Element) -> Any)? = nil)
    -> Observable<Any>
  {
    Self._make(_Transforming.unretained(_source, object, resultSelector ?? { ($0, $1) }))
  }

  func materialize() -> Observable<Any> {
    Self._make(
      _Transforming.materialize(_source, value: { Event.next($0) }, end: { Event._end($0) }))
  }

  func dematerialize() -> Observable<Any> {
    let source = _source
    return Self._make({ out in out.watch(source) { _SinkObserver(out).on($0) } })
  }

  func `catch`(_ handler: @escaping (Error) throws -> Observable<Element>) -> Observable<Element> {
    Self._make(_Transforming.recover(_source) { _sourceOf(try handler($0)) })
  }

  func catchAndReturn(_ element: Element) -> Observable<Element> {
    Self._make(_Transforming.recover(_source) { _ in _Sources.just(element) })
  }

  func catchError(_ handler: @escaping (Error) throws -> Observable<Element>) -> Observable<Element>
  { self.catch(handler) }

  func catchErrorJustReturn(_ element: Element) -> Observable<Element> { catchAndReturn(element) }

  func retry(_ maxAttemptCount: Int = 0) -> Observable<Element> {
    Self._make(_source)
  }

  func debug(_ identifier: String? = nil, trimOutput: Bool = false) -> Observable<Element> {
    Self._make(_source)
  }

  func `do`(
    onNext: ((Element) throws -> Void)? = nil, onSuccess: ((Element) throws -> Void)? = nil,
    afterNext: ((Element) throws -> Void)? = nil, afterSuccess: ((Element) throws -> Void)? = nil,
    onError: ((Error) throws -> Void)? = nil, afterError: ((Error) throws -> Void)? = nil,
    onCompleted: (() throws -> Void)? = nil, afterCompleted: (() throws -> Void)? = nil,
    onSubscribe: (() -> Void)? = nil, onSubscribed: (() -> Void)? = nil,
    onDispose: (() -> Void)? = nil
  ) -> Observable<Element> {
    let source = _source
    return Self._make { out in
      onSubscribe?()
      if let onDispose { out.onClose(onDispose) }
      out.watch(source) { element in
        try (onNext ?? onSuccess)?(element)
        out.send(element)
        try (afterNext ?? afterSuccess)?(element)
      } end: { failure in
        if let failure { try onError?(failure.error) } else { try onCompleted?() }
        out.finish(failure)
        if let failure { try afterError?(failure.error) } else { try afterCompleted?() }
      }
      onSubscribed?()
    }
  }
}
