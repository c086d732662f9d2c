import Foundation
import Testing

@Suite struct ReferenceTests {
  /// `FLOWSIM_RANDOM_PROGRAMS=200` tries more.
  static let seeds =
    ProcessInfo.processInfo.environment["FLOWSIM_RANDOM_PROGRAMS"].flatMap { Int($0) } ?? 12
  static let programs = Result { try Program.written() + (0..<seeds).map(ProgramGenerator.program) }
  static let compiledOutputs = Result { try ReferenceCompiler.outputs(of: programs.get()) }

  @Test(arguments: try programs.get())
  func printsWhatTheCompiledProgramPrints(_ program: Program) throws {
    let expected = try #require(Self.compiledOutputs.get()[program.name])
    try #require(!expected.isEmpty)
    let lines = try runOnMachine(program.script).components(separatedBy: "\n")
    #expect(lines == expected.components(separatedBy: "\n"))
  }
}
