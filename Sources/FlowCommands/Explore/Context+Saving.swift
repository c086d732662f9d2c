import FlowLanguage
import FlowReports
import FlowSystem

extension Context {
  /// Adds to a file the findings that it does not have yet, and keeps all that it holds.
  func save(_ report: ExploreReport, to path: String) throws(CommandError) {
    var bytes: [UInt8] = []
    do {
      if Files.exists(path) { bytes = try Files.read(path) }
    } catch {
      throw .system(error)
    }
    let old = String(decoding: bytes, as: UTF8.self)
    guard old.utf8.elementsEqual(bytes) else {
      throw .failed("cannot add to \(path), which is not UTF-8 text")
    }
    let lines = Set(old.split(whereSeparator: \.isNewline).map { $0.drop { "/ ".contains($0) } })
    let entries = SavedDiscoveries(report.exploration.discoveries, in: report.program).entries
      .filter { entry in !lines.contains(entry.mark.drop { "/ ".contains($0) }) }
    guard !entries.isEmpty || bytes.isEmpty else { return tell("Nothing new to add to \(path)") }

    let model = Paths.absolute(report.program.files[0].path)
    let relative = Paths.relative(model, to: Paths.folder(of: Paths.absolute(path)))
    let importLine = "import \(stringLiteral(relative))"
    var parts = bytes.isEmpty ? [] : [old.last?.isNewline == true ? old : old + "\n"]
    if Paths.resolved(path) != Paths.resolved(model) && !lines.contains(importLine[...]) {
      parts.append(importLine + "\n")
    }
    let text = (parts + entries.map(\.text)).joined(separator: "\n")

    if !bytes.isEmpty, case let loaded = Loader().load(text: text, path: path),
      loaded.program == nil
    {
      show(loaded.diagnostics)
      throw .failed("\(path) would not load with the findings added, so it is left as it was")
    }
    try write(text, to: path)
    tell("Saved \(entries.count.counting("finding")) to \(path)")
  }
}
