// finds: nothing
// reaches: Maze
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Maze() } }
}

struct Maze: View {
  @State private var turns: [Int] = []

  var body: some View {
    NavigationStack(path: $turns) {
      NavigationLink("Left", value: 1).navigationDestination(for: Int.self) { Text("Turn \($0)") }
    }
    Button("Undo") { turns.removeLast() }.disabled(turns.isEmpty)
  }
}
