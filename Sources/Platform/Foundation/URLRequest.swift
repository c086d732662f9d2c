typealias NSURLRequest = URLRequest

struct URLRequest: Hashable {
  var url: URL?
  var cachePolicy: Any = .useProtocolCachePolicy
  var timeoutInterval: Double = 60.0
  var httpMethod: String? = "GET"
  var httpBody: Data? = nil
  var allHTTPHeaderFields: [String: String]? = [:]

  func value(forHTTPHeaderField field: String) -> String? { allHTTPHeaderFields?[field] }

  mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
    if _isNil(allHTTPHeaderFields) { allHTTPHeaderFields = [:] }
    allHTTPHeaderFields[field] = value
  }

  mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
    setValue(
      _affixed("", self.value(forHTTPHeaderField: field), ",") + value, forHTTPHeaderField: field)
  }
}

class URLResponse: NSObject {
  var url: URL?

  var mimeType: String? { _input(String?.self, "mimeType") }
  var suggestedFilename: String? { _input(String?.self, "suggestedFilename") }
  var expectedContentLength: Int { _input(Int.self, "expectedContentLength") }
}

class HTTPURLResponse: URLResponse {
  let statusCode: Int
  let _headers: [String: String]?

  init?(url: URL, statusCode: Int, httpVersion: String?, headerFields: [String: String]?) {
    self.statusCode = statusCode
    _headers = headerFields
    self.url = url
  }

  var allHeaderFields: [String: String] { _isNil(_headers) ? [:] : _headers }

  static func localizedString(forStatusCode code: Int) -> String { "status \(code)" }
  func value(forHTTPHeaderField field: String) -> String? { _input(String?.self, field) }
}

/// Its code is a bare name such as `.cancelled`, or an input.
struct URLError: Error, Hashable {
  let code: Any

  init(_ code: Any, userInfo: [String: Any] = [:]) { self.code = code }

  static var cancelled: Any { .cancelled }
  static var timedOut: Any { .timedOut }
  static var notConnectedToInternet: Any { .notConnectedToInternet }

  var domain: String { NSURLErrorDomain }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
let NSURLErrorDomain: String = "NSURLErrorDomain"
// swift-format-ignore: AlwaysUseLowerCamelCase
let NSURLErrorCancelled: Any = .cancelled
// swift-format-ignore: AlwaysUseLowerCamelCase
let NSURLErrorTimedOut: Any = .timedOut
// swift-format-ignore: AlwaysUseLowerCamelCase
let NSURLErrorNotConnectedToInternet: Any = .notConnectedToInternet

class URLCache: NSObject, _DecidedOutside {
  static var shared = URLCache()
}
