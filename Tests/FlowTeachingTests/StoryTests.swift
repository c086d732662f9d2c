import FlowExplorer
import FlowLanguage
import FlowSystem
import TestSupport
import Testing

/// The files in Scenarios/.
struct StoryTests {
  /// What `explore` finds in each story's mistake. Two mistakes are no bug that it could find.
  static let stories: [(String, String?)] = [
    ("adopt-from-root", "broken-rule"),
    ("adopt-in-the-middle", "lost-delegate"),
    ("app/app", "leaked-coordinator"),
    ("app/share-extension", "leaked-coordinator"),
    ("back-button", "leaked-coordinator"),
    ("back-menu", "leaked-coordinator"),
    ("behaviours", "not-in-window"),
    ("cancelled-swipe", "lost-delegate"),
    ("closures", "retain-cycle"),
    ("confirm-delete", "broken-rule"),
    ("custom-back-button", nil),
    ("delegate-slot", "leaked-coordinator"),
    ("double-order", "duplicate-coordinator"),
    ("injection", nil),
    ("reader", "not-on-stack"),
    ("signup-order", "broken-rule"),
    ("view-closure", "retain-cycle"),
  ]

  private func load(_ name: String) throws -> Program {
    let result = Loader().load(path: Repository.path("Scenarios/\(name).flow"))
    #expect(result.diagnostics == [])
    return try #require(result.program)
  }

  private func explore(_ program: Program, fixed: Bool) throws -> Exploration {
    let instructions = try PromptCompiler(program).instructions("set fixed = \(fixed)").get()
    return program.explored { options in
      if case .step(let step) = instructions[0].kind, case .set(let assignment) = step.action {
        options.fixed = [assignment]
      }
    }
  }

  @Test(arguments: stories) func theMistakeShows(name: String, kind: String?) throws {
    let program = try load(name)
    #expect(program.failingScenarios == [])
    if let kind {
      #expect(try explore(program, fixed: false).kinds.contains(kind))
    } else {
      #expect(program.scenarios.contains { $0.name.hasPrefix("Mistake: ") })
    }
  }

  @Test(arguments: stories.map(\.0)) func theFixExploresClean(name: String) throws {
    let exploration = try explore(load(name), fixed: true)
    #expect(exploration.verdict == .complete)
    #expect(exploration.kinds == [])
  }

  @Test func adviceNamesTheScreensThatOnlyPassOn() {
    let result = Loader(givesAdvice: true).load(path: Repository.path("Scenarios/injection.flow"))
    let locations = result.diagnostics.filter { $0.code == "only-passes-on" }.compactMap(\.location)
    #expect(locations.map { result.program?.text(at: $0) } == ["OldAlbums", "OldAlbum"])
  }

  @Test func everyFileIsTestedAndInTheIndex() throws {
    let folder = Repository.path("Scenarios")
    let index = try Files.text(at: Paths.join(folder, "README.md"))
    for file in Repository.flowFiles(in: "Scenarios") {
      let path = Paths.relative(file, to: folder)
      #expect(index.contains("](\(path))"))
      if Loader().load(path: file).program?.scenarios.isEmpty != true {
        #expect(Self.stories.contains { $0.0 + ".flow" == path }, "\(path)")
      }
    }
  }
}
