// finds: nothing
// reaches: Birds Trees Oak
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Guide() } }
}

enum Chapter: CaseIterable { case birds, trees }

struct Guide: View {
  @State private var chapter: Chapter?

  var body: some View {
    NavigationSplitView {
      List(Chapter.allCases, id: \.self, selection: $chapter) { NavigationLink("\($0)", value: $0) }
    } detail: {
      NavigationStack {
        if chapter == .trees { Trees() } else { Birds() }
      }
    }
  }
}

struct Birds: View {
  var body: some View { Text("Wren") }
}

struct Trees: View {
  var body: some View { NavigationLink("Oak", destination: Oak()) }
}

struct Oak: View {
  var body: some View { Text("Acorns") }
}
