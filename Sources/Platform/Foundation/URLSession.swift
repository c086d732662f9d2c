protocol URLSessionDelegate: NSObjectProtocol {}
protocol URLSessionTaskDelegate: URLSessionDelegate {}
protocol URLSessionDataDelegate: URLSessionTaskDelegate {}
protocol URLSessionDownloadDelegate: URLSessionTaskDelegate {}
protocol URLSessionWebSocketDelegate: URLSessionTaskDelegate {}

class URLSessionConfiguration: NSObject {
  static var `default`: URLSessionConfiguration { URLSessionConfiguration() }
  static var ephemeral: URLSessionConfiguration { URLSessionConfiguration() }

  var identifier: String?

  static func background(withIdentifier identifier: String) -> URLSessionConfiguration {
    let configuration = URLSessionConfiguration()
    configuration.identifier = identifier
    return configuration
  }
}

/// The system holds a session that has a delegate, and so the delegate, until it is invalidated.
class URLSession: NSObject {
  typealias _Handler = (Any?, URLResponse?, Error?) -> Void

  static let shared = URLSession(configuration: .default)
  static var sessions: [URLSession] = []

  let configuration: URLSessionConfiguration
  var delegate: URLSessionDelegate?
  var delegateQueue: OperationQueue?
  var _tasks: [URLSessionTask] = []
  var _isClosing: Bool = false

  init(
    configuration: URLSessionConfiguration, delegate: URLSessionDelegate? = nil,
    delegateQueue: OperationQueue? = nil
  ) {
    self.configuration = configuration
    self.delegate = delegate
    self.delegateQueue = delegateQueue
    if !_isNil(delegate) { URLSession.sessions.append(self) }
  }

  func dataTask(with request: Any, completionHandler: _Handler? = nil) -> URLSessionDataTask {
    URLSessionDataTask(self, request, completionHandler)
  }

  func downloadTask(with request: Any, completionHandler: _Handler? = nil) -> URLSessionDownloadTask
  {
    URLSessionDownloadTask(self, request, completionHandler)
  }

  func uploadTask(with request: URLRequest, from body: Data?, completionHandler: _Handler? = nil)
    -> URLSessionUploadTask
  {
    URLSessionUploadTask(self, request, completionHandler)
  }

  func uploadTask(with request: URLRequest, fromFile file: URL, completionHandler: _Handler? = nil)
    -> URLSessionUploadTask
  {
    URLSessionUploadTask(self, request, completionHandler)
  }

  func webSocketTask(with request: Any, protocols: [String] = []) -> URLSessionWebSocketTask {
    URLSessionWebSocketTask(self, request, nil)
  }

  func data(from url: URL, delegate: Any? = nil) async throws -> (Data, URLResponse) {
    try await _answer(to: dataTask(with: url))
  }

  func data(for request: URLRequest, delegate: Any? = nil) async throws -> (Data, URLResponse) {
    try await _answer(to: dataTask(with: request))
  }

  func upload(for request: URLRequest, from body: Data, delegate: Any? = nil) async throws -> (
    Data, URLResponse
  ) {
    try await data(for: request)
  }

  func download(from url: URL, delegate: Any? = nil) async throws -> (URL, URLResponse) {
    try await _answer(to: downloadTask(with: url))
  }

  func download(for request: URLRequest, delegate: Any? = nil) async throws -> (URL, URLResponse) {
    try await _answer(to: downloadTask(with: request))
  }

  var allTasks: [URLSessionTask] { _tasks }

  func getTasksWithCompletionHandler(_ handler: @escaping ([Any], [Any], [Any]) -> Void) {
    getAllTasks { tasks in
      handler(
        tasks.filter { type(of: $0) == URLSessionDataTask.self },
        tasks.filter { $0 is URLSessionUploadTask },
        tasks.filter { $0 is URLSessionDownloadTask })
    }
  }

  func getAllTasks(completionHandler: @escaping ([URLSessionTask]) -> Void) {
    _Loop.enqueue { completionHandler(self._tasks) }
  }

  func finishTasksAndInvalidate() {
    _isClosing = true
    _Loop.enqueue { self._closeIfDone() }
  }

  func invalidateAndCancel() {
    for task in _tasks { task.cancel() }
    finishTasksAndInvalidate()
  }

  func _closeIfDone() {
    guard _isClosing && _tasks.isEmpty else { return }
    let last = delegate
    delegate = nil
    URLSession.sessions.removeAll { $0 === self }
    if !_isUnknown(last) { last?.urlSession?(self, didBecomeInvalidWithError: nil) }
  }

  func _answer(to task: URLSessionTask) async throws -> (Any, URLResponse) {
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        task.completionHandler = { body, response, error in
          continuation.resume(with: error == nil ? .success((body, response)) : .failure(error))
        }
        task.resume()
      }
    } onCancel: {
      task.cancel()
    }
  }
}
