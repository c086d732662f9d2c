import FlowEngine
import FlowLanguage
import FlowReports
import FlowSystem
import FlowTeaching
import TestSupport
import Testing

struct ExplanationTests {
  private static let kinds = Explanation.all.map(\.kind)

  @Test func eachTextHasAKind() {
    let texts = EmbeddedTexts.files.keys.filter { $0.hasPrefix("Findings/") }
    #expect(texts.map(Paths.stem(of:)).sorted() == Self.kinds.sorted())
  }
}
