// finds: misplaced-destination Lobby
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Lobby() } }
}

struct Lobby: View {
  @State private var showsLift = false

  var body: some View {
    NavigationStack { Button("Lift") { showsLift = true } }
      .navigationDestination(isPresented: $showsLift) { Text("Going up") }
  }
}
