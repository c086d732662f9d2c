import Signals
import Streams

/// Runs a producer for each input.
final class Action<Input, Output, Failure> {
  private let execute: (Input) -> Signal<Output, Failure>
  private let outputs = Signal<Output, Never>.pipe()
  private let failures = Signal<Failure, Never>.pipe()

  init(enabledIf: Any? = nil, execute: @escaping (Input) -> Signal<Output, Failure>) {
    self.execute = execute
  }

  var values: Signal<Output, Never> { outputs.output }
  var errors: Signal<Failure, Never> { failures.output }

  func apply(_ input: Input = ()) -> Signal<Output, Failure> {
    Signal(_source: _Sources.deferred { self.execute(input) })
      .on(failed: failures.input.send(value:), value: outputs.input.send(value:))
  }

  func _follow(_ source: @escaping _Source) -> Disposable {
    _Binding(self) { _ = $0.apply($1).start() }._follow(source)
  }
}

struct CocoaAction<Sender> {
  let run: () -> Void

  init(_ action: Action<Any, Any, Any>, input: Any = ()) {
    run = { _ = action.apply(input).start() }
  }
}

@dynamicMemberLookup
struct Reactive<Base> {
  let base: Base

  subscript(dynamicMember property: String) -> BindingTarget<Any> {
    makeBindingTarget { _set($0, property, $1) }
  }

  var lifetime: Lifetime { Lifetime(of: base) }

  func makeBindingTarget(on scheduler: Any? = nil, _ action: @escaping (Base, Any) -> Void)
    -> BindingTarget<Any>
  {
    _Binding(base, action)
  }

  func controlEvents(_ events: UIControl.Event) -> Signal<Base, Never> {
    Signal(
      _source: _Transforming.unretained(_Events.control(base, events), base) { control, _ in control
      })
  }

  var continuousTextValues: Signal<String, Never> { controlEvents(.editingChanged).map { $0.text } }
  var isOnValues: Signal<Bool, Never> { controlEvents(.valueChanged).map { $0.isOn } }

  var pressed: CocoaAction<Base>? {
    get { _Attachments.of(base).values["pressed"] }
    nonmutating set {
      let attachments = _Attachments.of(base)
      let taps = base is UIControl ? _Events.control(base, .touchUpInside) : _Events.barItem(base)
      attachments.values["pressed"] = newValue
      attachments.values["pressing"] = ScopedDisposable(
        Signal(_source: taps)._observe { _ in newValue?.run() })
    }
  }

  func notifications(forName name: Notification.Name?, object: AnyObject? = nil) -> Signal<
    Notification, Never
  > {
    Signal(_source: _Sources.notifications(base, name, object))
  }
}

extension NSObject {
  var reactive: Reactive<Self> {
    get { Reactive(base: self) }
    set {}
  }
}
