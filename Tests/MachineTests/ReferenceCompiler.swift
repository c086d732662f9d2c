import Foundation

/// The toolchain's compiler, whose `-Onone` output is the reference for the language.
enum ReferenceCompiler {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  /// What each program prints, by name. One compilation serves them all.
  static func outputs(of programs: [Program]) throws -> [String: String] {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }

    let cases = programs.map { "case \"\($0.name)\": \($0.call)\n" }.joined()
    let main = Program(
      name: "main", source: "switch CommandLine.arguments[1] {\n\(cases)default: break\n}")
    let files = try (programs + [main]).map { program in
      let file = folder.appendingPathComponent(program.name + ".swift")
      try program.source.write(to: file, atomically: false, encoding: .utf8)
      return file.path
    }
    let binary = folder.appendingPathComponent("programs").path
    let flags = [
      "-Onone", "-whole-module-optimization", "-swift-version", "5", "-suppress-warnings",
    ]
    _ = try run(["swiftc"] + flags + files + ["-o", binary])
    return Dictionary(
      uniqueKeysWithValues: try programs.map { ($0.name, try run([binary, $0.name])) })
  }

  private static func run(_ command: [String]) throws -> String {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    process.standardOutput = pipe
    process.standardError = pipe
    try process.run()
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "\(command[0]) failed:\n\(output)")
    }
    return output
  }
}
