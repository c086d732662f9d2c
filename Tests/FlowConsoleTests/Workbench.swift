import FlowConsole
import FlowReports
import FlowSystem
import TestSupport

/// A console in a temporary folder that holds copies of the files in `Models`.
final class Workbench {
  let folder: String
  let console: Console
  private var seen = 0

  init(style: TextStyle = TextStyle(), configure: (inout Console.Host) -> Void = { _ in }) throws {
    folder = try Files.makeTemporaryFolder()
    for model in Repository.flowFiles(in: "Tests/FlowConsoleTests/Models") {
      try Files.write(Files.read(model), to: Paths.join(folder, Paths.name(of: model)))
    }
    var host = Console.Host()
    host.folder = folder
    host.environment = Environment(["PATH": "/usr/bin:/bin", "EDITOR": "cp '\(folder)/edited'"])
    configure(&host)
    console = Console(output: .memory(), style: style, host: host)
    console.lessonFolder = "lessons"
  }

  deinit { try? Files.remove(folder) }

  func path(_ name: String) -> String { Paths.join(folder, name) }

  /// Types lines, and returns what they printed.
  @discardableResult
  func type(_ lines: String...) -> String {
    for line in lines { console.read(line) }
    let all = console.output.text.utf8
    defer { seen = all.count }
    return String(decoding: all.dropFirst(seen), as: UTF8.self)
  }

  func shell(_ command: String) throws -> String {
    let outcome = try Subprocess(["/bin/sh", "-c", command], folder: folder).run()
    return outcome.output + outcome.errors
  }
}
