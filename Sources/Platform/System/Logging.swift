// swift-format-ignore-file: AlwaysUseLowerCamelCase
// Logging keeps nothing, so what is logged does not escape.

struct Logger {
  init(subsystem: String = "", category: String = "") {}
  init(_ log: Any) {}

  func log(level: Any? = nil, _ message: @autoclosure () -> String) {}
  func trace(_ message: @autoclosure () -> String) {}
  func debug(_ message: @autoclosure () -> String) {}
  func info(_ message: @autoclosure () -> String) {}
  func notice(_ message: @autoclosure () -> String) {}
  func warning(_ message: @autoclosure () -> String) {}
  func error(_ message: @autoclosure () -> String) {}
  func critical(_ message: @autoclosure () -> String) {}
  func fault(_ message: @autoclosure () -> String) {}
}

final class OSLog {
  static let `default` = OSLog()
  static let disabled = OSLog()

  init(subsystem: String = "", category: Any = "") {}

  func isEnabled(type: Any) -> Bool { false }
}

func os_log(_ message: Any, log: OSLog? = nil, type: Any? = nil, _ arguments: Any?...) {}
func NSLog(_ format: String, _ arguments: Any?...) {}
