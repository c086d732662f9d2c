import Streams

extension ObservableConvertibleType {
  func _subscribe(
    _ onNext: ((Element) -> Void)?, handler: Any? = nil, onError: ((Error) -> Void)? = nil,
    onCompleted: (() -> Void)? = nil, onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    let subscription = _Subscription(_source, handler: handler ?? onNext, value: onNext) {
      if let failure = $0 { onError?(failure.error) } else { onCompleted?() }
    }
    if let onDisposed { subscription.onClose(onDisposed) }
    return subscription
  }

  /// The object is not held, and its handlers do not run once it has gone.
  func _subscribe(
    with object: AnyObject, _ onNext: ((Any, Element) -> Void)?,
    onError: ((Any, Error) -> Void)? = nil, onCompleted: ((Any) -> Void)? = nil,
    onDisposed: ((Any) -> Void)? = nil
  ) -> Disposable {
    _subscribe(
      { [weak object] in if let object { onNext?(object, $0) } }, handler: onNext,
      onError: { [weak object] in if let object { onError?(object, $0) } },
      onCompleted: { [weak object] in if let object { onCompleted?(object) } },
      onDisposed: { [weak object] in if let object { onDisposed?(object) } })
  }

  /// Binds to observers and relays, or hands itself to a function such as `rx.items(dataSource:)`.
  func _bind(_ targets: [Any]) -> Disposable {
    if _count(targets) == 1 && _isClosure(targets[0]) { return targets[0](self) }
    let observers: [any ObserverType] = _knownElements(targets).filter { $0 != nil }
    return _subscribe(
      { for observer in observers { observer.onNext($0) } }, handler: observers,
      onError: { for observer in observers { observer.onError($0) } },
      onCompleted: { for observer in observers { observer.onCompleted() } })
  }
}

extension ObservableType {
  func subscribe(
    onNext: ((Element) -> Void)? = nil, onError: ((Error) -> Void)? = nil,
    onCompleted: (() -> Void)? = nil, onDisposed: (() -> Void)? = nil
  ) -> Disposable {
    _subscribe(onNext, onError: onError, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func subscribe(_ observer: Any) -> Disposable { _bind([observer]) }

  /// A lone closure takes events or elements, which the compiler tells by how it uses them.
  func subscribe(_ on: @escaping (Event<Element>) -> Void) -> Disposable {
    guard _mentionsAny(on, of: ["next", "element", "completed", "isCompleted", "isStopEvent"])
    else { return _subscribe(on) }
    return _Subscription(
      _source, handler: on, value: { on(Event.next($0)) }, end: { on(Event._end($0)) })
  }

  func subscribe<Object: AnyObject>(
    with object: Object, onNext: ((Object, Element) -> Void)? = nil,
    onError: ((Object, Error) -> Void)? = nil, onCompleted: ((Object) -> Void)? = nil,
    onDisposed: ((Object) -> Void)? = nil
  ) -> Disposable {
    _subscribe(
      with: object, onNext, onError: onError, onCompleted: onCompleted, onDisposed: onDisposed)
  }

  func bind(onNext: @escaping (Element) -> Void) -> Disposable { _subscribe(onNext) }

  func bind<Object: AnyObject>(with object: Object, onNext: @escaping (Object, Element) -> Void)
    -> Disposable
  {
    _subscribe(with: object, onNext)
  }

  func bind(to observers: Any...) -> Disposable { _bind(observers) }

  func bind(to binder: Any, curriedArgument: @escaping (Any, Any, Any) -> Any) -> Disposable {
    binder(self)(curriedArgument)
  }
}
