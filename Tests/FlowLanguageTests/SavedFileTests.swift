import FlowLanguage
import FlowSystem
import TestSupport
import Testing

/// Files as editors, web pages and file systems leave them.
struct SavedFileTests {
  static let clean = """
    screen Café { action open } // crème
    coordinator App {
      start { root Café }
      on Café.open { present Café }
    }
    scenario "Déjà vu" {
      tap Café.open
    }

    """

  private static func wide(_ units: [UInt16], bigEndian: Bool) -> [UInt8] {
    units.flatMap {
      bigEndian ? [UInt8($0 >> 8), UInt8($0 & 255)] : [UInt8($0 & 255), UInt8($0 >> 8)]
    }
  }

  static let variants: [String: [UInt8]] = [
    "byte-order mark": [0xEF, 0xBB, 0xBF] + clean.utf8,
    "CRLF": Array(clean.replacing("\n", with: "\r\n").utf8),
    "CR": Array(clean.replacing("\n", with: "\r").utf8),
    "tabs": Array(clean.replacing("  ", with: "\t").utf8),
    "no last newline": Array(clean.utf8.dropLast()),
    "curly quotes": Array(clean.replacing("\"D", with: "“D").replacing("u\"", with: "u”").utf8),
    "no-break spaces": Array(
      clean.replacing("  ", with: "\u{202F}\u{200B}").replacing(" ", with: "\u{A0}").utf8),
    "one name decomposed": Array(clean.replacing("root Café", with: "root Cafe\u{301}").utf8),
    "UTF-16LE": [0xFF, 0xFE] + wide(Array(clean.utf16), bigEndian: false),
    "UTF-16BE": [0xFE, 0xFF] + wide(Array(clean.utf16), bigEndian: true),
    "UTF-16LE without a mark": wide(Array(clean.utf16), bigEndian: false),
    "UTF-32LE": [0xFF, 0xFE, 0, 0] + wide(clean.utf16.flatMap { [$0, 0] }, bigEndian: false),
  ]

  private func load(_ bytes: [UInt8]) -> LoadResult { Loader { _ in bytes }.load(path: "a.flow") }

  @Test(arguments: variants.keys.sorted())
  func loadsLikeTheCleanFile(variant: String) throws {
    let result = load(Self.variants[variant] ?? [])
    let program = try #require(result.program)
    #expect(result.diagnostics == [])
    #expect(program.types.map(\.name) == ["Café", "App"])
    #expect(program.scenarios.map(\.name) == ["Déjà vu"])
    #expect(program.code.locations.map(\.line) == [3, 4])
    #expect(program.scenarios[0].body.map(\.location.line) == [7])
  }

  @Test func namesTheCauseIfItIsNotText() {
    let latin1 = load(Array("screen A\r\nscreen Caf".utf8) + [0xE9, 0x0A]).diagnostics
    #expect(latin1.map { "\($0.line):\($0.column) \($0.code)" } == ["2:11 not-text"])
    #expect(latin1.first?.message.contains("0xE9") == true)
    #expect(
      load([0x89, 0x50, 0x4E, 0x47, 13, 10, 26, 10, 0, 0]).diagnostics.map(\.message) == [
        "this is a binary file, not text"
      ])
    #expect(load([]).program?.types.isEmpty == true)
  }

  @Test func followsImportsThroughCirclesAndLinks() throws {
    let folder = try Files.makeTemporaryFolder()
    defer { try? Files.remove(folder) }
    try Files.createFolder(folder + "/mes écrans")
    try Files.write(
      "import \"mes e\u{301}crans/b.flow\"\nimport \"alias.flow\"\nscreen A", to: folder + "/a.flow"
    )
    try Files.write(
      "import \"../a.flow\"\nscreen B\nscenario \"x\" { }", to: folder + "/mes écrans/b.flow")
    #expect(symlink("mes écrans/b.flow", folder + "/alias.flow") == 0)
    #expect(symlink("loop.flow", folder + "/loop.flow") == 0)
    #expect(mkfifo(folder + "/pipe.flow", 0o600) == 0)

    let program = try #require(Loader().load(path: folder + "/a.flow").program)
    #expect(program.types.map(\.name) == ["A", "B"])
    #expect(program.scenarios.isEmpty)

    func messages(_ name: String) -> [String] {
      Loader().load(path: folder + name).diagnostics.map(\.message)
    }
    #expect(messages("/loop.flow") == ["cannot read it: its symbolic links go round in a circle"])
    #expect(messages("/none.flow") == ["cannot read it: there is no such file"])
    #expect(messages("") == ["cannot read it: it is a folder"])
    #expect(messages("/pipe.flow") == [])
  }

  @Test func keepsOrigins() throws {
    let program = try #require(
      Loader().load(text: "\nscreen A { @ \"My App/A.swift:42\" // why\n}").program)
    #expect(
      program.files[0].origins.map { "\($0) \($1.path) \($1.line)" } == ["2 My App/A.swift 42"])
  }
}
