import Combine

// An app and its scenes are evaluated as views are, since they have the same wrappers and modifiers.

protocol Scene: View {}
protocol App: Scene {}

/// Only the first one gets the device's window.
struct WindowGroup<Content>: _Primitive, Scene {
  let make: (() -> Content)?

  init(_ title: Any? = nil, id: Any? = nil, @ViewBuilder content: @escaping () -> Content) {
    make = content
  }

  init(
    _ title: Any? = nil, id: Any? = nil, for type: Any, content: @escaping (Any) -> Content,
    defaultValue: (() -> Any)? = nil
  ) {
    make = nil
  }

  func _makeNode() -> _Node { _WindowNode() }
}

final class _WindowNode: _Node {
  override func update() {
    guard let make = (view as! WindowGroup).make else { return }
    if _Application.windowNode?.isMounted != true { _Application.windowNode = self }
    if _Application.windowNode === self { child = reconcile(child, track(make)) }
  }
}

extension Scene {
  func commands(content: () -> Any) -> some Scene { self }
}

@propertyWrapper
struct UIApplicationDelegateAdaptor<Delegate> {
  let wrappedValue: Delegate

  init(_ type: Delegate.Type = Delegate.self) {
    wrappedValue = type.init()
    _Application.delegate = wrappedValue
  }
}

enum _Application {
  static let phase = _Slot(ScenePhase.inactive)
  static var delegate: Any?
  static weak var windowNode: _Node?
  private static var linkHandlers: [_Reader] = []

  static func launch(_ type: Any.Type) {
    _Graph.start()
    let app = type.init()
    var root: Any = app
    if _known(delegate) is ObservableObject {
      root = _ObjectSupply(content: root, object: delegate)
    }
    _launchWindow(delegate: _known(delegate)) { sceneDelegate in
      if sceneDelegate is ObservableObject {
        root = _ObjectSupply(content: root, object: sceneDelegate)
      }
      return UIHostingController(rootView: root)
    }
    _Loop.enqueue { phase.write(ScenePhase.active) }
  }

  static func add(linkHandler: _LinkHandlerNode) {
    if linkHandlers.isEmpty { _Loop.addOffers { _Application.linkOffers() } }
    let entry = _Reader()
    entry.node = linkHandler
    linkHandlers.append(entry)
  }

  private static func linkOffers() -> [_Offer] {
    let handlers = linkHandlers.compactMap { $0.node }.filter { $0.isLive }
    if handlers.isEmpty { return [] }
    let offer = _Offer(kind: .link, text: "open link") {
      let url = _input(URL.self, "link")
      for handler in handlers { (handler as! _LinkHandlerNode).open(url) }
    }
    return [offer]
  }
}

func _launchSwiftUI(_ type: Any.Type) { _Application.launch(type) }
