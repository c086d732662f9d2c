// swift-format-ignore-file: AlwaysUseLowerCamelCase

protocol LocalizedError: Error {}
protocol CustomNSError: Error {}

let NSLocalizedDescriptionKey: String = "NSLocalizedDescription"
let NSLocalizedFailureReasonErrorKey: String = "NSLocalizedFailureReason"
let NSUnderlyingErrorKey: String = "NSUnderlyingError"
let NSCocoaErrorDomain: String = "NSCocoaErrorDomain"

extension LocalizedError {
  var errorDescription: String? { nil }
  var failureReason: String? { nil }
  var recoverySuggestion: String? { nil }
}

// Any error can be taken as an `NSError`.
extension Error {
  var domain: String { _typeName(self) }
  var code: Int { self is RawRepresentable && rawValue is Int ? rawValue : 1 }
  var userInfo: [String: Any] { [:] }
  var localizedFailureReason: String? { self is LocalizedError ? failureReason : nil }
  var localizedRecoverySuggestion: String? { self is LocalizedError ? recoverySuggestion : nil }

  var localizedDescription: String {
    let text = self is LocalizedError ? errorDescription : userInfo[NSLocalizedDescriptionKey]
    return _isNil(text) ? "The operation could not be completed." : text
  }
}

class NSError: NSObject, Error {
  let domain: String
  let code: Int
  let userInfo: [String: Any]

  init(domain: String = "", code: Int = 0, userInfo: [String: Any]? = nil) {
    self.domain = domain
    self.code = code
    self.userInfo = _isNil(userInfo) ? [:] : userInfo
  }
}

/// A failure of a system service, whose cause the outside decides.
func _systemError(_ name: String) -> Error {
  NSError(domain: name, code: _input(Int.self, "\(name).code"))
}
