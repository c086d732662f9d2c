// finds: missing-destination Int
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Floors() } }
}

struct Floors: View {
  @State private var path = NavigationPath()

  var body: some View {
    NavigationStack(path: $path) {
      Button("Third floor") { path.append(3) }
        .navigationDestination(for: String.self) { Text($0) }
    }
  }
}
