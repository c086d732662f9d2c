// finds: missing-environment Keys
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Door() } }
}

@Observable
final class Keys {
  var count = 2
}

struct Door: View {
  @State private var keys = Keys()
  @State private var isOpen = false

  var body: some View {
    Button("Open") { isOpen = true }
      .environment(keys)
      .sheet(isPresented: $isOpen) { Hall() }
  }
}

struct Hall: View {
  @Environment(Keys.self) private var keys

  var body: some View { Text("\(keys.count) keys") }
}
