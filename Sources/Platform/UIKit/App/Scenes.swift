class UIScene: UIResponder {
  class ConnectionOptions: NSObject {
    var urlContexts: Set<UIOpenURLContext> = []
    var userActivities: Set<NSUserActivity> = []
    var shortcutItem: UIApplicationShortcutItem?
    var notificationResponse: UNNotificationResponse?
  }

  var delegate: UISceneDelegate?
  let session = UISceneSession()

  var activationState: ActivationState {
    UIApplication.shared.applicationState == .background ? .background : .foregroundActive
  }

  static let didActivateNotification = Notification.Name("UISceneDidActivate")
  static let willDeactivateNotification = Notification.Name("UISceneWillDeactivate")
  static let didEnterBackgroundNotification = Notification.Name("UISceneDidEnterBackground")
  static let willEnterForegroundNotification = Notification.Name("UISceneWillEnterForeground")
}

class UIWindowScene: UIScene {
  var windows: [UIWindow] { UIApplication.shared.windows }
  var keyWindow: UIWindow? { _Windows.key }
  var screen: UIScreen { UIScreen.main }
  var coordinateSpace: UIScreen { UIScreen.main }
  var interfaceOrientation: UIInterfaceOrientation { .portrait }
}

class UISceneSession: NSObject {
  var role: Role = .windowApplication
  var stateRestorationActivity: NSUserActivity?
  var configuration = UISceneConfiguration(name: nil, sessionRole: .windowApplication)

  var scene: UIScene? { UIApplication.shared._scene }
}

class UISceneConfiguration: NSObject {
  let name: String?
  var delegateClass: AnyClass?
  var storyboard: UIStoryboard?

  init(name: String?, sessionRole: UISceneSession.Role) { self.name = name }
}
