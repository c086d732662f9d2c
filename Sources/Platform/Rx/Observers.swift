import Streams

protocol ObserverType {
  associatedtype Element
  func on(_ event: Event<Element>)
  func onNext(_ element: Element)
}

extension ObserverType {
  func onNext(_ element: Element) { on(Event.next(element)) }
  func onError(_ error: Error) { on(Event.error(error)) }
  func onCompleted() { on(Event.completed) }
  func asObserver() -> AnyObserver<Element> { AnyObserver(self) }

  func mapObserver(_ transform: @escaping (Any) throws -> Element) -> AnyObserver<Any> {
    AnyObserver(eventHandler: { self.on($0.map(transform)) })
  }
}

struct AnyObserver<Element>: ObserverType {
  let observer: (Event<Element>) -> Void

  init(eventHandler: @escaping (Event<Element>) -> Void) { observer = eventHandler }
  init(_ wrapped: any ObserverType) { observer = { wrapped.on($0) } }

  func on(_ event: Event<Element>) { observer(event) }
}

/// It does not hold its target.
struct Binder<Element>: ObserverType {
  weak var target: AnyObject?
  let binding: (Any, Element) -> Void

  init<Target: AnyObject>(
    _ target: Target, scheduler: Any? = nil, binding: @escaping (Target, Element) -> Void
  ) {
    self.target = target
    self.binding = binding
  }

  func onNext(_ element: Element) {
    if let target { binding(target, element) }
  }

  func on(_ event: Event<Element>) {
    if case .next(let element) = event { onNext(element) }
  }
}

/// Passes events to a sink or a hub.
struct _SinkObserver: ObserverType {
  let _sink: AnyObject

  init(_ sink: AnyObject) { _sink = sink }

  func on(_ event: Event<Any>) {
    switch event {
    case .next(let element): _sink.send(element)
    case .error(let error): _sink.finish(_Failure(error))
    default: _sink.finish()
    }
  }
}
