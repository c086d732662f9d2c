/// Decides which of the app's views count as screens.
enum _ScreenViews {
  /// Those that the source makes as a root, a tab, a column, a destination or a sheet.
  static let types: [Any.Type] = {
    let made = _typesMade(
      inside: [
        "WindowGroup", "UIHostingController", "TabView", "Tab", "NavigationSplitView",
        "NavigationLink", "navigationDestination", "sheet", "fullScreenCover", "popover",
      ],
      notInside: [
        "label", "tabItem", "List", "Form", "Section", "ScrollView", "VStack", "HStack", "Button",
        "Menu", "toolbar", "overlay", "background", "safeAreaInset", "contextMenu",
      ])
    let views = _appTypes(conformingTo: View.self).map { _typeName($0) }
    let viewNames = Set(views)
    return _knownElements(made).filter { viewNames.contains(_typeName($0)) }
  }()

  static let names = Set(types.map { _typeName($0) })

  /// The app's views that fill the whole of a screen, outermost first.
  static func leading(from root: _Node) -> [String] {
    var names: [String] = []
    var next = root.child
    while let node = next, !(node is _StackNode) {
      if isAppView(node) && (names.isEmpty || self.names.contains(node.kind)) {
        names.append(node.kind)
      }
      next = node.principal
    }
    return names
  }

  private static func isAppView(_ node: _Node) -> Bool {
    node is _BodyNode && _isAppType(node.view) && !(node.view is Scene)
  }
}

func _swiftUIScreenTypes() -> [Any.Type] { _ScreenViews.types }

/// For a view that is entered alone. What would have been above it is made up.
func _hostSwiftUI(_ view: Any) -> UIViewController {
  let host = UIHostingController(
    rootView: view)
  host._root.context.standIns = _Tracked([:])
  return host
}
