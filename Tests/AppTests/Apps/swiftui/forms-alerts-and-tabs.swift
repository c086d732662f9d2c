// finds: nothing
// reaches: Guests Welcome Rooms
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Hotel() } }
}

struct Hotel: View {
  @State private var tab = 0

  var body: some View {
    TabView(selection: $tab) {
      Tab("Rooms", systemImage: "bed.double", value: 0) { Rooms() }
      Tab("Guests", systemImage: "person", value: 1) { Guests() }
    }
  }
}

struct Rooms: View {
  @State private var rooms = [(number: 1, isClean: false)]

  var body: some View {
    ForEach($rooms, id: \.number) { $room in Toggle("Clean", isOn: $room.isClean) }
  }
}

struct Guests: View {
  @State private var name = ""
  @State private var asks = false
  @State private var isIn = false

  var body: some View {
    Form {
      TextField("Name", text: $name)
      Button("Check in") { asks = true }.disabled(name.isEmpty)
    }
    .card()
    .confirmationDialog("Sure?", isPresented: $asks) { Button("Yes") { isIn = true } }
    .sheet(isPresented: $isIn) { Welcome() }
  }
}

struct Welcome: View {
  var body: some View { Text("Enjoy your stay") }
}

extension View {
  func card() -> some View { padding().background(.thinMaterial) }
}
