import FlowCode
import FlowReader
import FlowSystem
import TestSupport

/// What the reader makes of some files, with their paths from the folder that holds them.
struct Reading {
  let image: AppImage
  private let sandbox: Sandbox

  init(
    _ files: [String: String], paths: [String] = ["."], after setUp: String = "",
    _ adjust: (inout ReadRequest) -> Void = { _ in }
  ) throws {
    sandbox = try Sandbox(files.merging([".git/HEAD": ""]) { $1 })
    if !setUp.isEmpty { try sandbox.shell(setUp) }
    var request = ReadRequest(paths: paths.map(sandbox.path))
    adjust(&request)
    request.libraries = request.libraries.map(sandbox.path)
    image = try AppImage(
      reading: request, environment: Environment(["HOME": sandbox.path(".home")]))
  }

  /// `Module: path`, sorted.
  func files(_ origin: Unit.Origin = .app) -> [String] {
    image.units.filter { $0.origin == origin }.map { "\($0.module): \(short($0.path))" }.sorted()
  }

  /// `path: cause`
  func problems(_ kind: FileProblem.Kind) -> [String] {
    image.problems.filter { $0.kind == kind }.map { "\(short($0.path)): \($0.cause)" }.sorted()
  }

  func resource(_ name: String) -> [String: Datum]? {
    guard case .table(let table) = image.resources.first(where: { $0.name == name })?.content
    else { return nil }
    return table
  }

  private func short(_ path: String) -> String { Paths.relative(path, to: sandbox.folder) }
}
