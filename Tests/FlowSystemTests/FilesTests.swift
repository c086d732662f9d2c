import FlowSystem
import TestSupport
import Testing

final class FilesTests {
  let folder: String

  init() throws { folder = try Files.makeTemporaryFolder() }
  deinit { try? Files.remove(folder) }

  @Test func writingKeepsLinksAndPermissions() throws {
    try Files.write("old", to: folder + "/real")
    chmod(folder + "/real", 0o750)
    symlink("real", folder + "/link")
    try Files.write("new", to: folder + "/link")
    var status = stat()
    stat(folder + "/real", &status)
    #expect(try Files.text(at: folder + "/real") == "new")
    #expect(status.st_mode & 0o777 == 0o750)
    #expect(try Files.names(in: folder) == ["link", "real"])
  }

  @Test func aFailedWriteNamesTheFile() {
    let path = folder + "/missing/a.flow"
    #expect(throws: SystemError(ENOENT, at: path)) { try Files.write("", to: path) }
    #expect(throws: SystemError(EISDIR, at: folder)) { try Files.write("", to: folder) }
  }

  @Test func aSearchSurvivesCirclesAndReportsBrokenLinks() throws {
    try Files.createFolder(folder + "/z/é b")
    try Files.createFolder(folder + "/.build")
    for name in ["z/é b/a.flow", "z/notes.txt", ".build/b.flow"] {
      try Files.write("", to: Paths.join(folder, name))
    }
    for (target, name) in [("..", "z/up"), ("z", "alias"), ("x", "x"), ("y.flow", "y.flow")] {
      symlink(target, Paths.join(folder, name))
    }
    let search = Files.find(in: folder) { $0.hasSuffix(".flow") }
    #expect(search.files == [folder + "/z/é b/a.flow"])
    #expect(search.failures == [SystemError(ELOOP, at: folder + "/y.flow")])
  }

  @Test func paths() {
    let table = [
      (Paths.folder(of: "a.flow"), "."), (Paths.folder(of: "/a"), "/"),
      (Paths.name(of: "a/\u{301}b"), "\u{301}b"), (Paths.stem(of: "a/b.bug.flow"), "b.bug"),
      (Paths.stem(of: ".hidden"), ".hidden"), (Paths.join("a/", "b"), "a/b"),
      (Paths.normalized("../a/./b/..//c"), "../a/c"), (Paths.normalized("/.."), "/"),
      (Paths.relative("/a/b/c", to: "/a/d"), "../b/c"), (Paths.relative("/a", to: "/a"), "."),
    ]
    #expect(table.map(\.0) == table.map(\.1))
  }
}
