import Signals
import Streams

/// A view's property, which can be bound to and, for a control, observed.
struct Bond<Value>: SignalProtocol {
  let _source: _Source
  let binding: _Binding<Value>

  init<Target: AnyObject>(target: Target, setter: @escaping (Target, Value) -> Void) {
    _source = _Sources.never()
    binding = _Binding(target, setter)
  }

  init(_ property: String, of object: AnyObject) {
    let changes =
      object is UIControl
      ? _Events.control(object, [.editingChanged, .valueChanged]) : _Attachments.end(of: object)
    _source = _Events.values(of: object, after: changes) { _get($0, property) }
    binding = _Binding(object) { _set($0, property, $1) }
  }

  func _follow(_ source: @escaping _Source) -> Disposable { binding._follow(source) }
}

@dynamicMemberLookup
struct ReactiveExtensions<Base> {
  let base: Base

  subscript(dynamicMember property: String) -> Bond<Any> { Bond(property, of: base) }

  var bag: DisposeBag { base.bag }

  var tap: SafeSignal<Void> {
    base is UIControl ? controlEvents(.touchUpInside) : Signal(_source: _Events.barItem(base))
  }

  var selectedRowIndexPath: SafeSignal<IndexPath> {
    Signal(_source: _Events.delegate(of: base, _RowSelected.self, isTap: true))
  }

  var selectedItemIndexPath: SafeSignal<IndexPath> { selectedRowIndexPath }

  func controlEvents(_ events: UIControl.Event) -> SafeSignal<Void> {
    Signal(_source: _Events.control(base, events))
  }

  func bond<Value>(setter: @escaping (Base, Value) -> Void) -> Bond<Value> {
    Bond(target: base, setter: setter)
  }

  func notification(name: Notification.Name, object: AnyObject? = nil) -> SafeSignal<Notification> {
    Signal(_source: _Sources.notifications(base, name, object))
  }
}

extension NSObject {
  var reactive: ReactiveExtensions<Self> { ReactiveExtensions(base: self) }
  var bag: DisposeBag { _Attachments.of(self).value("bag") { DisposeBag() } }
}
