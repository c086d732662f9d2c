import FlowSystem

/// Why a command could not do its job.
enum CommandError: Error {
  /// The command line is wrong. The user is pointed to the help.
  case usage(String)
  case failed(String)
  case system(SystemError)
  /// The user has been told already.
  case reported

  static func unknown(_ noun: String, _ name: String, among known: [String]) -> CommandError {
    .usage("unknown \(noun) '\(name)'")
  }

  var message: String? {
    switch self {
    case .usage(let message), .failed(let message): message
    case .system(let error): error.description
    case .reported: nil
    }
  }
}
