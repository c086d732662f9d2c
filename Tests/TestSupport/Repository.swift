import Foundation

/// The checkout that the tests were built from.
package enum Repository {
  package static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

  package static func path(_ relative: String) -> String {
    relative.hasPrefix("/") ? relative : root + "/" + relative
  }

  /// The absolute paths of the models in a folder, at any depth, sorted.
  package static func flowFiles(in folder: String) -> [String] {
    let names = FileManager.default.subpaths(atPath: path(folder)) ?? []
    return names.filter { $0.hasSuffix(".flow") }.sorted().map { path(folder) + "/" + $0 }
  }

  /// The text of a file, by an absolute path or one from the root.
  package static func text(at file: String) throws -> String {
    try String(contentsOfFile: path(file), encoding: .utf8)
  }
}
