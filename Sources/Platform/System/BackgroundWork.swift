// The system keeps these handlers, and calls them only while no screen is in use.

class BGTaskScheduler: NSObject, _DecidedOutside {
  static let shared = BGTaskScheduler()

  var launchHandlers: [(Any) -> Void] = []

  func register(
    forTaskWithIdentifier: String, using queue: DispatchQueue?,
    launchHandler: @escaping (Any) -> Void
  ) -> Bool {
    launchHandlers.append(launchHandler)
    return true
  }
}

/// Holds a handler until its token is removed. It does not hold a selector's target.
class MPRemoteCommand: NSObject {
  var handlers: [Int: (Any) -> Any] = [:]
  var isEnabled: Bool = true

  func addTarget(_ target: Any, action: Selector) {}

  func addTarget(handler: @escaping (Any) -> Any) -> Any {
    let token = _freshNumber()
    handlers[token] = handler
    return token
  }

  func removeTarget(_ token: Any?, action: Selector? = nil) {
    if _isUnknown(token) || token == nil { handlers = [:] } else { handlers[token] = nil }
  }
}

@dynamicMemberLookup
class MPRemoteCommandCenter: NSObject {
  static let _shared = MPRemoteCommandCenter()

  var commands: [String: MPRemoteCommand] = [:]

  static func shared() -> MPRemoteCommandCenter { _shared }

  subscript(dynamicMember name: String) -> MPRemoteCommand {
    if commands[name] == nil { commands[name] = MPRemoteCommand() }
    return commands[name]
  }
}
