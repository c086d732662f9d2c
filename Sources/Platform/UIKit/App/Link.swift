/// A way into the app from outside it.
enum _Link {
  case url(String)
  case webPage(String)
  case activity(String)
  case shortcut(String)
  case notification

  var text: String {
    switch self {
    case .url(let address), .webPage(let address):
      return _isUnknown(address)
        ? "open any " + (_caseName(self) == "url" ? "link" : "page") : "open " + _quoted(address)
    case .activity(let type): return "continue " + _quoted(type)
    case .shortcut(let type): return "shortcut " + _quoted(type)
    case .notification: return "open notification"
    }
  }

  /// Hands it to an app that is running.
  func deliver() {
    let application = UIApplication.shared
    let scene = application._scene
    let receiver = _Links.receiver
    let ignore: (Any?) -> Void = { _ in }
    if let url {
      _tell(receiver, _Links.sceneURL, scene, Set([UIOpenURLContext(url)]))
      if _hears(receiver, _Links.appURL) {
        _tell(receiver, _Links.appURL, application, url, [:])
      } else {
        _tell(receiver, _Links.oldAppURL, application, url, nil, "")
      }
    } else if let activity {
      _tell(receiver, _Links.sceneActivity, scene, activity)
      _tell(receiver, _Links.appActivity, application, activity, ignore)
    } else if let shortcut {
      _tell(receiver, _Links.sceneShortcut, scene, shortcut, ignore)
      _tell(receiver, _Links.appShortcut, application, shortcut, ignore)
    } else {
      let center = UNUserNotificationCenter.current()
      _tell(center.delegate, _Links.response, center, UNNotificationResponse(), ignore)
      if _hears(center.delegate, _Links.asyncResponse) {
        _spawn {
          await center.delegate.userNotificationCenter(center, didReceive: UNNotificationResponse())
        }
      }
    }
  }

  // MARK: A cold start

  /// All that a scene gets.
  func fill(_ options: UIScene.ConnectionOptions) {
    if let url { options.urlContexts = [UIOpenURLContext(url)] }
    if let activity { options.userActivities = [activity] }
    options.shortcutItem = shortcut
    if case .notification = self { options.notificationResponse = UNNotificationResponse() }
  }

  var launchOptions: [UIApplication.LaunchOptionsKey: Any] {
    if let url { return [.url: url] }
    if let shortcut { return [.shortcutItem: shortcut] }
    if let activity {
      return [.userActivityDictionary: ["UIApplicationLaunchOptionsUserActivityKey": activity]]
    }
    return [:]
  }

  /// With no scenes the usual method follows the launch. A notification's always does.
  func finishLaunch(usesScenes: Bool) {
    if !usesScenes || _caseName(self) == "notification" { deliver() }
  }

  private var url: URL? {
    guard case .url(let address) = self else { return nil }
    return _Link.parse(address)
  }

  private var activity: NSUserActivity? {
    switch self {
    case .webPage(let address):
      let activity = NSUserActivity(activityType: NSUserActivityTypeBrowsingWeb)
      activity.webpageURL = _Link.parse(address)
      return activity
    case .activity(let type):
      let activity = NSUserActivity(activityType: type)
      activity.userInfo = _input([AnyHashable: Any].self, "userInfo")
      return activity
    default: return nil
    }
  }

  private var shortcut: UIApplicationShortcutItem? {
    guard case .shortcut(let type) = self else { return nil }
    let declared = _knownElements(UIApplication.shared.shortcutItems)
    return declared.first { _identical($0.type, type) }
      ?? UIApplicationShortcutItem(type: type, localizedTitle: type)
  }

  private static func parse(_ address: String) -> URL? {
    _isUnknown(address) ? _input(URL.self, "url") : URL(string: address)
  }
}

class UIOpenURLContext: NSObject {
  let url: URL
  lazy var options: Any = _input(Any.self, "options")

  init(_ url: URL) { self.url = url }
}

class UIApplicationShortcutItem: NSObject {
  let type: String
  let localizedTitle: String
  let userInfo: [String: Any]?

  init(
    type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: Any? = nil,
    userInfo: [String: Any]? = nil
  ) {
    self.type = type
    self.localizedTitle = localizedTitle
    self.userInfo = userInfo
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
let UNNotificationDefaultActionIdentifier = "com.apple.UNNotificationDefaultActionIdentifier"

class UNNotificationResponse: NSObject {
  let actionIdentifier: String = _input(String.self, "actionIdentifier")
  let notification: Any = _input(Any.self, "notification")
}
