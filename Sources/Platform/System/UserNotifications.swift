protocol UNUserNotificationCenterDelegate: NSObjectProtocol {}

class UNNotificationSettings: NSObject {
  let authorizationStatus: Any = _Permission.status("notifications", granted: .authorized)

  var alertSetting: Any { authorizationStatus == .authorized ? .enabled : .disabled }
}

class UNUserNotificationCenter: NSObject {
  static let _current = UNUserNotificationCenter()

  weak var delegate: UNUserNotificationCenterDelegate?

  static func current() -> UNUserNotificationCenter { _current }

  func requestAuthorization(options: Any = [], completionHandler: @escaping (Bool, Error?) -> Void)
  {
    _Permission.ask("notifications") { completionHandler($0, nil) }
  }

  func requestAuthorization(options: Any = []) async throws -> Bool {
    await _Permission.ask("notifications")
  }

  // These need no user and no network, so they answer within the step.
  func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }
  func pendingNotificationRequests() async -> [Any] { _input([Any].self, "pending notifications") }
  func deliveredNotifications() async -> [Any] { _input([Any].self, "delivered notifications") }

  func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
    _Loop.enqueue { completionHandler(UNNotificationSettings()) }
  }

  func getPendingNotificationRequests(completionHandler: @escaping ([Any]) -> Void) {
    _Loop.enqueue { completionHandler(_input([Any].self, "pending notifications")) }
  }

  func getDeliveredNotifications(completionHandler: @escaping ([Any]) -> Void) {
    _Loop.enqueue { completionHandler(_input([Any].self, "delivered notifications")) }
  }

  func add(_ request: Any, withCompletionHandler handler: ((Error?) -> Void)? = nil) {
    _Loop.enqueue { handler?(nil) }
  }
}
