// finds: nothing
// reaches: Desk
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Desk() } }
}

final class Ink: ObservableObject {
  @Published var isWet = false
}

struct Desk: View {
  @State private var isTidy = false

  var body: some View {
    Drawer()
    Button(isTidy ? "Mess up" : "Tidy") { isTidy.toggle() }
  }
}

struct Drawer: View {
  @State private var label = "Pens"

  var body: some View { Pen(ink: Ink()) }
}

struct Pen: View {
  @ObservedObject var ink: Ink

  var body: some View { Toggle("Wet", isOn: $ink.isWet) }
}
