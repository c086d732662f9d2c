import Foundation
import PackagePlugin

/// Turns the files of Sources/Platform into string literals, so that none need be committed.
@main
struct EmbedPlatform: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let sources = context.package.directoryURL.appending(path: "Sources")
    let folder = sources.appending(path: "Platform")
    let script = sources.appending(path: "Embedding/embed")
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedPlatform.swift")
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
      .filter { $0.hasSuffix(".swift") }.sorted().map { folder.appending(path: $0) }
    return [
      .buildCommand(
        displayName: "Embedding the platform", executable: URL(filePath: "/bin/sh"),
        arguments: [script.path, folder.path, output.path], inputFiles: files + [script],
        outputFiles: [output])
    ]
  }
}
