import FlowEngine
import FlowLanguage

/// All that came of `flowsim run`, in the order of its files.
package struct RunReport: Sendable {
  package var files: [FileRun]

  package init(files: [FileRun]) { self.files = files }
}

package struct FileRun: Sendable {
  package var path: String
  /// Absent if the file did not load.
  package var program: Program?
  package var results: [ScenarioResult]

  package init(path: String, program: Program?, results: [ScenarioResult]) {
    self.path = path
    self.program = program
    self.results = results
  }
}
