// finds: nothing
// reaches: Attic Loft Shed
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { House() } }
}

struct House: View {
  @State private var isUpstairs = false
  @State private var place: Int?
  @State private var asks = false

  var body: some View {
    NavigationView {
      VStack {
        NavigationLink(destination: Attic(isUpstairs: $isUpstairs), isActive: $isUpstairs) {
          Text("Up")
        }
        NavigationLink(destination: Shed(), tag: 1, selection: $place) { EmptyView() }
        Button("Out") { asks = true }
      }
      .alert(isPresented: $asks) {
        Alert(title: Text("Raining"), dismissButton: .default(Text("Go on")) { place = 1 })
      }
    }
  }
}

struct Attic: View {
  @Binding var isUpstairs: Bool

  var body: some View {
    NavigationLink(destination: Loft { isUpstairs = false }) { Text("Higher") }
  }
}

struct Loft: View {
  let goDown: () -> Void

  var body: some View { Button("Down", action: goDown).navigationBarBackButtonHidden() }
}

struct Shed: View {
  var body: some View { Text("Spades") }
}
