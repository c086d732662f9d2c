import Foundation
import Testing

/// A whole program, which starts at its function `run<name>`. All are compiled as one module, so
/// no two may declare the same name.
struct Program: CustomTestStringConvertible, Sendable {
  let name: String
  let source: String

  var testDescription: String { name }
  var isAsync: Bool { source.contains("func run\(name)() async") }
  var call: String { (isAsync ? "await " : "") + "run\(name)()" }

  /// The source with top-level code that starts it and then drains the main queue.
  var script: String {
    source + (isAsync ? "\nTask { \(call) }\n_Loop.settle()\n" : "\n\(call)\n")
  }

  static func written() throws -> [Program] {
    let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("Programs")
    return try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
      .filter { $0.pathExtension == "swift" }
      .map {
        Program(
          name: $0.deletingPathExtension().lastPathComponent,
          source: try String(contentsOf: $0, encoding: .utf8))
      }
      .sorted { $0.name < $1.name }
  }
}
