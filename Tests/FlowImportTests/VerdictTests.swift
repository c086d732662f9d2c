import FlowEngine
import FlowExplorer
import FlowLanguage
import FlowSystem
import Foundation
import TestSupport
import Testing

/// Each file of `Verdicts` is Swift that several apps share, then `=== title: verdict` and the rest of
/// each app. The verdict is the first certain finding, else `uncertain`, else `nothing`.
struct VerdictTests {
  @Test(arguments: ["collections", "leaving", "whole-apps"])
  func exploringTheDraftGivesTheAppsVerdict(topic: String) throws {
    let sections = try Files.text(
      at: Repository.path("Tests/FlowImportTests/Verdicts/\(topic).txt")
    )
    .components(separatedBy: "\n=== ")
    #expect(sections.count > 1)
    for section in sections.dropFirst() {
      let heading = section.prefix { $0 != "\n" }
      let app = try SampleApp(["App/App.swift": sections[0] + section.dropFirst(heading.count)])
      let draft = try app.draft()
      let program = try #require(Loader().load(text: draft).program)
      let findings = Explorer(Model(program)).run().discoveries.map(\.finding)
      let certain = findings.first(where: { $0.explainingGap == nil }).map {
        ([$0.kind.rawValue] + $0.subjects.map(program.name(of:))).joined(separator: " ")
      }
      let verdict = certain ?? (findings.isEmpty ? "nothing" : "uncertain")
      #expect(heading.hasSuffix(": " + verdict), "\(verdict)\n\(draft)")
    }
  }
}
