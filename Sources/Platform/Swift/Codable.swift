// A decoder gives an input of the asked type, so no `init(from:)` has to run.

protocol Encodable {}
protocol Decodable {}
protocol Codable: Encodable, Decodable {}
protocol CodingKey {}

extension CodingKey {
  var stringValue: String { self is RawRepresentable ? "\(rawValue)" : _caseName(self) }
}

enum DecodingError: Error {
  case dataCorrupted(Context)
  case keyNotFound(CodingKey, Context)
  case typeMismatch(Any.Type, Context)
  case valueNotFound(Any.Type, Context)

  struct Context {
    var codingPath: [CodingKey] = []
    var debugDescription: String = ""
    var underlyingError: Error? = nil
  }
}
