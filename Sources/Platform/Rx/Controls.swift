import Streams

protocol ControlEventType: ObservableType {}
protocol ControlPropertyType: ObservableType, ObserverType {}

struct ControlEvent<Element>: ControlEventType {
  let _source: _Source

  init(_source: @escaping _Source) { self._source = _source }
  init(events: Observable<Element>) { _source = _sourceOf(events) }

  func asControlEvent() -> Self { self }
}

struct ControlProperty<Element>: ControlPropertyType {
  let _source: _Source
  let valueSink: any ObserverType

  init(values: Observable<Element>, valueSink: any ObserverType) {
    _source = _sourceOf(values)
    self.valueSink = valueSink
  }

  /// A property of a view, read at first and after each change that the user makes.
  init(_ name: String, of view: AnyObject, after changes: @escaping _Source) {
    _source = _Events.values(of: view, after: changes) { _get($0, name) }
    valueSink = Binder(view) { _set($0, name, $1) }
  }

  var changed: ControlEvent<Element> { ControlEvent(events: skip(1)) }

  var orEmpty: ControlProperty<String> {
    ControlProperty(values: map { _isUnknown($0) ? $0 : $0 ?? "" }, valueSink: valueSink)
  }

  func asControlProperty() -> Self { self }

  func on(_ event: Event<Element>) { valueSink.on(event) }
  func onNext(_ element: Element) { valueSink.onNext(element) }
}

struct TextInput<Base> {
  let base: Base
  let text: ControlProperty<String?>
}

extension Reactive where Base: UIControl {
  func controlEvent(_ events: UIControl.Event) -> ControlEvent<Void> {
    ControlEvent(_source: _Events.control(base, events))
  }

  func controlProperty(
    editingEvents: UIControl.Event, getter: @escaping (Base) -> Any,
    setter: @escaping (Base, Any) -> Void
  ) -> ControlProperty<Any> {
    let values = _Events.values(of: base, after: _Events.control(base, editingEvents), getter)
    return ControlProperty(
      values: Observable(_source: values), valueSink: Binder(base, binding: setter))
  }

  func _property(_ name: String) -> ControlProperty<Any> {
    ControlProperty(name, of: base, after: _Events.control(base, [.editingChanged, .valueChanged]))
  }
}

extension Reactive where Base: UIButton {
  var tap: ControlEvent<Void> { controlEvent(.touchUpInside) }
  var primaryAction: ControlEvent<Void> { controlEvent(.primaryActionTriggered) }

  func title(for state: UIControl.State = .normal) -> Binder<String?> {
    Binder(base) { $0.setTitle($1, for: state) }
  }
}

extension Reactive where Base: UIBarButtonItem {
  var tap: ControlEvent<Void> { ControlEvent(_source: _Events.barItem(base)) }
}

extension Reactive where Base: UIGestureRecognizer {
  var event: ControlEvent<Base> { ControlEvent(_source: _Events.gesture(base)) }
}

extension Reactive where Base: UISwitch {
  var isOn: ControlProperty<Bool> { _property("isOn") }
  var value: ControlProperty<Bool> { isOn }
}

extension Reactive where Base: UISlider {
  var value: ControlProperty<Float> { _property("value") }
}

extension Reactive where Base: UIStepper {
  var value: ControlProperty<Double> { _property("value") }
}

extension Reactive where Base: UIDatePicker {
  var date: ControlProperty<Date> { _property("date") }
  var value: ControlProperty<Date> { date }
}

extension Reactive where Base: UISegmentedControl {
  var selectedSegmentIndex: ControlProperty<Int> { _property("selectedSegmentIndex") }
  var value: ControlProperty<Int> { selectedSegmentIndex }
}

extension Reactive where Base: UIRefreshControl {
  var isRefreshing: Binder<Bool> {
    Binder(base) { if _isSurely($1) { $0.beginRefreshing() } else { $0.endRefreshing() } }
  }
}

extension Reactive where Base: UITextField {
  var text: ControlProperty<String?> { _property("text") }
  var value: ControlProperty<String?> { text }
  var textInput: TextInput<Base> { TextInput(base: base, text: text) }
}

extension Reactive where Base: UITextView {
  var text: ControlProperty<String?> { ControlProperty("text", of: base, after: didChange._source) }
  var textInput: TextInput<Base> { TextInput(base: base, text: text) }
  var didChange: ControlEvent<Void> { _calls(_TextChanged.self) }
  var didBeginEditing: ControlEvent<Void> { _calls(_EditingBegan.self) }
  var didEndEditing: ControlEvent<Void> { _calls(_EditingEnded.self) }
}

extension Reactive where Base: UISearchBar {
  var text: ControlProperty<String?> {
    ControlProperty("text", of: base, after: _calls(_TextChanged.self)._source)
  }

  var textDidBeginEditing: ControlEvent<Void> { _calls(_EditingBegan.self) }
  var textDidEndEditing: ControlEvent<Void> { _calls(_EditingEnded.self) }
  var searchButtonClicked: ControlEvent<Void> { _calls(_SearchSubmitted.self) }
  var cancelButtonClicked: ControlEvent<Void> { _calls(_SearchCancelled.self) }
}

extension Reactive where Base: UIScrollView {
  var didScroll: ControlEvent<Void> { _calls(_Scrolled.self) }
  var didEndDecelerating: ControlEvent<Void> { _calls(_ScrollEnded.self) }

  var contentOffset: ControlProperty<CGPoint> {
    ControlProperty("contentOffset", of: base, after: didScroll._source)
  }
}

extension Reactive where Base: UIView {
  func _calls(_ proxy: _EventTarget.Type, isTap: Bool = false) -> ControlEvent<Any> {
    ControlEvent(_source: _Events.delegate(of: base, proxy, isTap: isTap))
  }

  func setDelegate(_ delegate: AnyObject) -> Disposable {
    base.delegate = delegate
    return Disposables.create { [weak base] in base?.delegate = nil }
  }
}
