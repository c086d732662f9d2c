class ProcessInfo: NSObject {
  static let processInfo = ProcessInfo()

  var arguments: _LaunchSettings { _LaunchSettings() }
  var environment: _LaunchSettings { _LaunchSettings() }
  var processName: String { Bundle._name }
  var globallyUniqueString: String { UUID().uuidString }
  var isMacCatalystApp: Bool { false }
  var isiOSAppOnMac: Bool { false }
  var isLowPowerModeEnabled: Bool { _input(Bool.self, "isLowPowerModeEnabled") }
  var systemUptime: Double { _input(Double.self, "systemUptime") }
  var processorCount: Int { _input(Int.self, "processorCount") }
  var activeProcessorCount: Int { processorCount }
  var physicalMemory: Int { _input(Int.self, "physicalMemory") }
  var operatingSystemVersion: Any { _input(Any.self, "operatingSystemVersion") }

  func isOperatingSystemAtLeast(_ version: Any) -> Bool { _input(Bool.self, "isSystemRecent") }
}

enum CommandLine {
  static var arguments: _LaunchSettings { _LaunchSettings() }
}

/// Arguments or variables. Each is unset, as for a user, unless a step sets it.
struct _LaunchSettings: Collection {
  static var answers: [String: Bool] = [:]

  var startIndex: Int { 0 }
  var endIndex: Int { 0 }
  var keys: _LaunchSettings { self }

  subscript(name: String) -> String? { contains(name) ? _input(String.self, "\(name).value") : nil }

  func contains(_ name: String) -> Bool {
    if _isUnknown(name) { return false }
    if _LaunchSettings.answers[name] == nil {
      _LaunchSettings.answers[name] = _choose(name, ["unset", "set"]) == 1
    }
    return _LaunchSettings.answers[name]
  }
}
