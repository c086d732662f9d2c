import FlowImport
import FlowSystem
import TestSupport

/// The files of a small app, in a temporary folder.
struct SampleApp {
  static let folder = Repository.path("Tests/FlowImportTests/Apps")

  let sandbox: Sandbox

  init(_ files: [String: String]) throws { sandbox = try Sandbox(files) }

  /// From a file of `Apps`, in which each line `--- PATH` starts one of the app's files.
  init(named name: String) throws {
    var files: [String: String] = [:]
    var path = ""
    let text = try Files.text(at: Paths.join(Self.folder, name))
    for line in text.split(separator: "\n", omittingEmptySubsequences: false) {
      if line.hasPrefix("--- ") {
        path = String(line.dropFirst(4))
      } else if !path.isEmpty {
        files[path, default: ""] += line + "\n"
      }
    }
    try self.init(files)
  }

  /// Runs the importer. Words that start with `./` are paths in the app's folder.
  @discardableResult
  func run(_ words: String...) -> (status: Int32, output: String, errors: String) {
    let (output, errors) = (Output.memory(), Output.memory())
    let tool = ImportTool(output: output, errors: errors, environment: Environment([:]))
    let status = tool.run(
      words.map { $0.hasPrefix("./") ? sandbox.path(String($0.dropFirst(2))) : $0 })
    return (status, output.text, errors.text)
  }

  /// Writes `draft.flow`, and returns its text.
  @discardableResult
  func draft() throws -> String {
    run("./App", "-o", "./draft.flow", "--force")
    return try sandbox.text(of: "draft.flow")
  }
}
