protocol Error: Sendable {}

enum Result<Success, Failure: Error> {
  case success(Success)
  case failure(Failure)

  init(catching body: () throws -> Success) {
    do {
      self = .success(try body())
    } catch {
      self = .failure(error)
    }
  }

  func get() throws -> Success {
    switch self {
    case .success(let value): return value
    case .failure(let error): throw error
    }
  }

  func map<Output>(_ transform: (Success) -> Output) -> Result<Output, Failure> {
    guard case .success(let value) = self else { return self }
    return .success(transform(value))
  }

  func flatMap<Output>(_ transform: (Success) -> Result<Output, Failure>) -> Result<Output, Failure>
  {
    guard case .success(let value) = self else { return self }
    return transform(value)
  }

  func mapError<Other>(_ transform: (Failure) -> Other) -> Result<Success, Other> {
    guard case .failure(let error) = self else { return self }
    return .failure(transform(error))
  }

  func flatMapError<Other>(_ transform: (Failure) -> Result<Success, Other>) -> Result<
    Success, Other
  > {
    guard case .failure(let error) = self else { return self }
    return transform(error)
  }
}
