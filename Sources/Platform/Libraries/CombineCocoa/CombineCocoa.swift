import Combine
import Streams

extension UIControl {
  func controlEventPublisher(for events: UIControl.Event) -> AnyPublisher<Void, Never> {
    AnyPublisher(_source: _Events.control(self, events))
  }

  func _publisher(of property: String) -> AnyPublisher<Any, Never> {
    let changes = _Events.control(self, [.editingChanged, .valueChanged])
    return AnyPublisher(_source: _Events.values(of: self, after: changes) { _get($0, property) })
  }
}

extension UIButton {
  var tapPublisher: AnyPublisher<Void, Never> { controlEventPublisher(for: .touchUpInside) }
}

extension UIBarButtonItem {
  var tapPublisher: AnyPublisher<Void, Never> { AnyPublisher(_source: _Events.barItem(self)) }
}

extension UITapGestureRecognizer {
  var tapPublisher: AnyPublisher<Self, Never> { AnyPublisher(_source: _Events.gesture(self)) }
}

extension UITextField {
  var textPublisher: AnyPublisher<String?, Never> { _publisher(of: "text") }
  var returnPublisher: AnyPublisher<Void, Never> {
    controlEventPublisher(for: .editingDidEndOnExit)
  }
}

extension UISwitch {
  var isOnPublisher: AnyPublisher<Bool, Never> { _publisher(of: "isOn") }
}

extension UISegmentedControl {
  var selectedSegmentIndexPublisher: AnyPublisher<Int, Never> {
    _publisher(of: "selectedSegmentIndex")
  }
}

extension UITableView {
  var didSelectRowPublisher: AnyPublisher<IndexPath, Never> {
    AnyPublisher(_source: _Events.delegate(of: self, _RowSelected.self, isTap: true))
  }
}

extension UICollectionView {
  var didSelectItemPublisher: AnyPublisher<IndexPath, Never> {
    AnyPublisher(_source: _Events.delegate(of: self, _RowSelected.self, isTap: true))
  }
}
