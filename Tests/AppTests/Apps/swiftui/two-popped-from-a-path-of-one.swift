// finds: empty-path-pop Trail
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Trail() } }
}

struct Trail: View {
  @State private var path = NavigationPath()

  var body: some View {
    NavigationStack(path: $path) {
      NavigationLink("Summit", value: "summit")
        .navigationDestination(for: String.self) { _ in Button("Home") { path.removeLast(2) } }
    }
  }
}
