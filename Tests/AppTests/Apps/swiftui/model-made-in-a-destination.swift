// finds: recreated-model Tally
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Shelf() } }
}

final class Tally: ObservableObject {
  @Published var count = 0
}

struct Shelf: View {
  @State private var isLit = false

  var body: some View {
    NavigationStack {
      NavigationLink(isLit ? "Lit" : "Dark", value: 1)
        .navigationDestination(for: Int.self) { _ in Jar(tally: Tally()) { isLit.toggle() } }
    }
  }
}

struct Jar: View {
  @ObservedObject var tally: Tally
  let switchLight: () -> Void

  var body: some View {
    Button("Add") { tally.count += 1 }
    Button("Light", action: switchLight)
  }
}
