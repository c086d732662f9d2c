@_exported import Swinject

final class SwinjectStoryboard: UIStoryboard {
  private static var shared: Container?

  var container: Resolver?

  /// The app's `setup()` fills it before its first use.
  static var defaultContainer: Container {
    get {
      if let shared { return shared }
      shared = Container()
      SwinjectStoryboard.setup()
      return shared
    }
    set { shared = newValue }
  }

  static func create(name: String, bundle: Bundle?, container: Resolver? = nil)
    -> SwinjectStoryboard
  {
    let storyboard = SwinjectStoryboard(name: name, bundle: bundle)
    storyboard.container = container
    return storyboard
  }
}

/// The library takes over every storyboard, the main one too.
extension UIStoryboard {
  func _didInstantiate(_ screen: UIViewController) {
    let container = (self as? SwinjectStoryboard)?.container ?? SwinjectStoryboard.defaultContainer
    container._injections[_typeName(screen)]?(container, screen)
  }
}

extension Container {
  var _injections: [String: (Resolver, Any) -> Void] {
    get { objc_getAssociatedObject(self, "injections") ?? parent?._injections ?? [:] }
    set { objc_setAssociatedObject(self, "injections", newValue, .OBJC_ASSOCIATION_RETAIN) }
  }

  func storyboardInitCompleted<Screen>(
    _ type: Screen.Type, name: String? = nil, initCompleted: @escaping (Resolver, Screen) -> Void
  ) {
    _injections[_typeName(type)] = initCompleted
  }
}
