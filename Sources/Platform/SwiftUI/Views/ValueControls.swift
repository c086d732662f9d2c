struct Toggle<Label>: _Arranging {
  var content: Any?

  init(
    _ title: Any? = nil, systemImage: Any? = nil, isOn: Binding<Bool>,
    @ViewBuilder label: () -> Label = { nil }
  ) {
    content = Button(title ?? label()) { isOn.wrappedValue = !isOn.wrappedValue }
  }
}

struct Stepper<Label>: _Arranging {
  var content: Any?

  init(
    _ title: Any? = nil, value: Binding<Any>, in range: ClosedRange<Int>? = nil, step: Int = 1,
    @ViewBuilder label: () -> Label = { nil }, onEditingChanged: ((Bool) -> Void)? = nil
  ) {
    content = Button(title ?? label()) {
      let next = value.wrappedValue + step
      if range == nil || range.contains(next) { value.wrappedValue = next }
    }
  }
}

struct Slider<Label, ValueLabel>: _Arranging {
  var content: Any?

  init(
    value: Binding<Double>, in range: ClosedRange<Double>? = nil, step: Double? = nil,
    label: (() -> Label)? = nil, minimumValueLabel: (() -> ValueLabel)? = nil,
    maximumValueLabel: (() -> ValueLabel)? = nil, onEditingChanged: ((Bool) -> Void)? = nil
  ) {
    content = _Action(content: nil, verb: "slide") {
      onEditingChanged?(true)
      value.wrappedValue = _known(range)?.upperBound ?? 1.0
      onEditingChanged?(false)
    }
  }
}

/// A date or a colour, which seldom decides where the user can go.
struct _InertPicker: View {
  init(
    _ title: Any? = nil, selection: Any?, in range: Any? = nil, displayedComponents: Any? = nil,
    supportsOpacity: Any? = nil, label: (() -> Any)? = nil
  ) {}
}

typealias DatePicker = _InertPicker
typealias ColorPicker = _InertPicker

struct Picker<Label, SelectionValue, Content>: _Primitive {
  let label: Any?
  let selection: Binding<SelectionValue>
  let options: Any?

  init(
    _ title: Any? = nil, systemImage: Any? = nil, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label = { nil }
  ) {
    self.label = title ?? label()
    self.selection = selection
    options = content()
  }

  init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.label = label
    self.selection = selection
    options = content()
  }

  func _makeNode() -> _Node { _PickerNode() }
}

/// One tap opens it and picks an option. The option that is chosen already comes last.
final class _PickerNode: _TapNode {
  override func update() {}

  override func findTitle() -> String? { _title(of: (view as! Picker).label) }

  override func addOffers(to list: _OfferList) {
    let picker = view as! Picker

    _offerTap(title, in: self, to: list) {
      var options: [_Tagged] = []
      var current: [_Tagged] = []
      for member in _members(of: picker.options) {
        guard let option = _findPart(of: member.view, where: { $0 is _Tagged }) else { continue }
        if _identical(option.value, picker.selection.wrappedValue) {
          current = [option]
        } else {
          options.append(option)
        }
      }
      options += current
      if options.isEmpty { return }
      let index = _pick("option", titles: options.map { _title(of: $0.content) })
      picker.selection.wrappedValue = options[index].value
    }
  }
}

struct TextField<Label>: _Modifier {
  var content: Any?
  let text: Binding<String>?
  var onCommit: (() -> Void)?

  init(
    _ title: Any? = nil, text: Binding<String>, selection: Any? = nil, prompt: Any? = nil,
    axis: Any? = nil, label: (() -> Label)? = nil, onEditingChanged: ((Bool) -> Void)? = nil,
    onCommit: (() -> Void)? = nil
  ) {
    content = title
    self.text = text
    self.onCommit = onCommit
  }

  init(
    _ title: Any? = nil, value: Any?, format: Any? = nil, formatter: Any? = nil,
    prompt: Any? = nil, label: (() -> Label)? = nil
  ) {
    content = title
    text = nil
  }

  func _makeNode() -> _Node { _TextFieldNode() }
}

typealias SecureField = TextField
typealias TextEditor = TextField

final class _TextFieldNode: _TapNode, _TextEntry {
  var _wasTyped = false

  override var principal: _Node? { child }

  override func addOffers(to list: _OfferList) {
    let field = view as! TextField
    if field.text != nil { list.add(field: self) }
    if let commit = field.onCommit {
      _offerTap(ownerName, verb: "submit", in: self, to: list, commit)
    }
  }

  func _type() {
    let field = view as! TextField
    _wasTyped = true
    _Graph.markTap()
    field.text?.wrappedValue = _input(String.self, _knownText(field.content) ?? "text")
  }
}

extension View {
  func searchable(
    text: Binding<String>, tokens: Any? = nil, isPresented: Any? = nil, placement: Any? = nil,
    prompt: Any? = nil, suggestions: (() -> Any)? = nil
  ) -> some View {
    _Decorated(content: self, decoration: TextField("search", text: text))
  }
}
