// finds: empty-path-pop Maze
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Maze() } }
}

struct Maze: View {
  @State private var turns: [Int] = []

  var body: some View {
    NavigationStack(path: $turns) { Button("Undo") { turns.removeLast() } }
  }
}
