extension View {
  func alert(
    _ title: Any? = nil, isPresented: Binding<Bool>, error: Any? = nil,
    @ViewBuilder actions: @escaping () -> Any, message: (() -> Any)? = nil
  ) -> some View {
    _AlertRoute(content: self, request: _Request(flag: isPresented), title: title) { _ in
      actions(error)
    }
  }

  func alert<Data>(
    _ title: Any?, isPresented: Binding<Bool>, presenting data: Data?,
    @ViewBuilder actions: @escaping (Data) -> Any, message: ((Data) -> Any)? = nil
  ) -> some View {
    _AlertRoute(content: self, request: _Request(flag: isPresented), title: title) { _ in
      guard let data else { return nil }
      return actions(data)
    }
  }

  func confirmationDialog(
    _ title: Any?, isPresented: Binding<Bool>, titleVisibility: Any? = nil,
    @ViewBuilder actions: @escaping () -> Any, message: (() -> Any)? = nil
  ) -> some View {
    let request = _Request(flag: isPresented)
    return _AlertRoute(content: self, request: request, title: title, isDialog: true) { _ in
      actions()
    }
  }

  func confirmationDialog<Data>(
    _ title: Any?, isPresented: Binding<Bool>, titleVisibility: Any? = nil, presenting data: Data?,
    @ViewBuilder actions: @escaping (Data) -> Any, message: ((Data) -> Any)? = nil
  ) -> some View {
    let request = _Request(flag: isPresented)
    return _AlertRoute(content: self, request: request, title: title, isDialog: true) { _ in
      guard let data else { return nil }
      return actions(data)
    }
  }

  func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
    _AlertRoute(content: self, request: _Request(flag: isPresented)) { _ in content() }
  }

  func alert<Item>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
    _AlertRoute(content: self, request: _Request(item: item), make: content)
  }

  func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
    _AlertRoute(content: self, request: _Request(flag: isPresented), isDialog: true) { _ in
      content()
    }
  }

  func actionSheet<Item>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
    _AlertRoute(content: self, request: _Request(item: item), isDialog: true, make: content)
  }
}

struct Alert: _Arranging {
  struct Button: _Arranging {
    var content: Any?

    static func `default`(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(content: _alertButton(label, role: nil, action))
    }

    static func destructive(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(content: _alertButton(label, role: .destructive, action))
    }

    static func cancel(_ label: Text, action: (() -> Void)? = nil) -> Button {
      Button(content: _alertButton(label, role: .cancel, action))
    }

    static func cancel(_ action: (() -> Void)? = nil) -> Button {
      Button(content: _alertButton("Cancel", role: .cancel, action))
    }
  }

  var content: Any?

  init(title: Text, message: Text? = nil, dismissButton: Button? = nil) { content = dismissButton }

  init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    content = _pair(primaryButton, secondaryButton)
  }

  init(title: Text, message: Text? = nil, buttons: [Button]) {
    let known = _knownElements(buttons)
    content = _ViewList(items: known, positions: Array(known.indices))
  }
}

typealias ActionSheet = Alert

private func _alertButton(_ label: Any, role: Any?, _ action: (() -> Void)?) -> Any {
  Button(label, role: role) { action?() }
}

struct _AlertRoute: _Route {
  var content: Any?
  let request: _Request
  var title: Any? = nil
  var isDialog = false
  let make: (Any) -> Any

  func _makeNode() -> _Node { _AlertNode() }
}

final class _AlertNode: _ModalNode {
  /// The buttons may be in views of the app's own, so they are drawn where nobody sees them.
  private var buttons: _ScreenHost?

  override func makeModal(for item: Any) -> UIViewController? {
    let route = view as! _AlertRoute
    let host = _ScreenHost(in: context.forScreen(in: nil), under: self)
    buttons = host
    host._show(content(for: item))
    let title = _title(of: route.title)
    let alert = UIAlertController(title: title, message: nil, preferredStyle: .alert)
    var roles: [String] = []
    for source in host._tapSources {
      guard let button = source as? _ButtonNode else { continue }
      roles.append(_symbol((button.view as! Button)._role) ?? "default")
      add(button.title, to: alert) { [weak button] in (button?.view as? Button)?._action() }
    }
    let needsCancel = route.isDialog || roles.contains("destructive")
    if needsCancel && !roles.contains("cancel") { add("Cancel", to: alert) {} }
    if roles.isEmpty && !needsCancel { add("OK", to: alert) {} }
    return alert
  }

  override func close(_ screen: UIViewController) {
    buttons = nil
    super.close(screen)
  }

  private func add(_ title: String, to alert: UIAlertController, _ action: @escaping () -> Void) {
    let item = UIAlertAction(title: title, style: .default) { [weak self] _ in
      guard let self, let alert = shown else { return }
      _Graph.markTap()
      // Its text fields are filled in first, and that redraws the buttons.
      for source in buttons?._tapSources ?? [] { (source as? _TextEntry)?._type() }
      _Graph.afterRedraw {
        action()
        self.wasRemoved(alert)
        self.buttons = nil
      }
    }
    alert.addAction(item)
  }
}
