import RxSwift
import Streams

protocol Reactor: AnyObject {
  associatedtype Action
  associatedtype Mutation = Action
  associatedtype State
  var initialState: State { get }
  func transform(action: Observable<Action>) -> Observable<Action>
  func mutate(action: Action) -> Observable<Mutation>
  func transform(mutation: Observable<Mutation>) -> Observable<Mutation>
  func reduce(state: State, mutation: Mutation) -> State
  func transform(state: Observable<State>) -> Observable<State>
}

enum NoAction {}
enum NoMutation {}

extension Reactor {
  var action: ActionSubject<Action> { _streams.action }
  var state: Observable<State> { Observable(_source: _streams.states.attach) }

  /// Reading it does not start the streams.
  var currentState: State {
    let streams: _ReactorStreams? = _Attachments.of(self).values["reactor"]
    for state in streams?.states.values ?? [] { return state }
    return initialState
  }

  func transform(action: Observable<Action>) -> Observable<Action> { action }
  func mutate(action: Action) -> Observable<Mutation> { Observable.just(action) }
  func transform(mutation: Observable<Mutation>) -> Observable<Mutation> { mutation }
  func reduce(state: State, mutation: Mutation) -> State { state }
  func transform(state: Observable<State>) -> Observable<State> { state }

  func pulse<Value>(_ read: @escaping (State) -> Pulse<Value>) -> Observable<Value> {
    state.map(read).distinctUntilChanged(at: \.valueUpdatedCount).map { $0.value }
  }

  private var _streams: _ReactorStreams {
    let streams = _Attachments.of(self).value("reactor") { _ReactorStreams() }
    streams.start(self)
    return streams
  }
}

/// A reactor keeps these, and they do not hold it.
final class _ReactorStreams {
  let action = ActionSubject<Any>()
  let states = _Hub(replaying: 1, afterEnd: true)
  private var connection: _Sink?

  deinit { connection?.cancel() }

  func start(_ reactor: any Reactor) {
    guard connection == nil else { return }
    let connection = states.feed()
    self.connection = connection
    let actions = _sourceOf(reactor.transform(action: action.asObservable()))
    let mutations = _Flattening.flatMap(actions, .merge) { [weak reactor] action in
      guard let reactor else { return Observable.empty() }
      return Observable(_source: _untilFailure(reactor.mutate(action: action)))
    }
    let changes = reactor.transform(mutation: Observable(_source: mutations))
    let reduced = _Transforming.scan(_untilFailure(changes), reactor.initialState) {
      [weak reactor] state, mutation in
      guard let reactor else { return state }
      return reactor.reduce(state: state, mutation: mutation)
    }
    let all = Observable(_source: reduced).startWith(reactor.initialState)
    _sourceOf(reactor.transform(state: all))(connection)
  }
}

private func _untilFailure(_ stream: Any) -> _Source {
  _Transforming.recover(_sourceOf(stream)) { _ in _Sources.empty() }
}

/// It never ends, and an action sent while another is being handled waits for it.
final class ActionSubject<Element>: ObservableType, ObserverType {
  private let hub = _Hub()
  private var queued: [Element] = []

  var _source: _Source { hub.attach }

  func on(_ event: Event<Element>) {
    if case .next(let element) = event { onNext(element) }
  }

  func onNext(_ element: Element) {
    queued.append(element)
    guard queued.count == 1 else { return }
    while !queued.isEmpty {
      hub.send(queued[0])
      queued.removeFirst()
    }
  }
}

@propertyWrapper
struct Pulse<Value> {
  var valueUpdatedCount = 0
  var wrappedValue: Value {
    didSet { valueUpdatedCount += 1 }
  }

  init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  var value: Value { wrappedValue }
  var projectedValue: Self { self }
}
