import FlowLanguage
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
    let guess = closestName(to: name, among: known).map { "; did you mean '\($0)'?" } ?? ""
    return .usage("unknown \(noun) '\(name)'\(guess)")
  }

  var message: String? {
    switch self {
    case .usage(let message), .failed(let message): message
    case .system(let error): error.description
    case .reported: nil
    }
  }
}
