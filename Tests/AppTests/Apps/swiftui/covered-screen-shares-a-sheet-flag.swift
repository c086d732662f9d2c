// finds: nothing
// reaches: Legend
import SwiftUI

@main
struct Sample: App {
  @State private var showsLegend = false

  var body: some Scene {
    WindowGroup {
      NavigationStack {
        NavigationLink("Zoom in") {
          Button("Legend") { showsLegend = true }.sheet(isPresented: $showsLegend) { Legend() }
        }
        .sheet(isPresented: $showsLegend) { Legend() }
      }
    }
  }
}

struct Legend: View {
  var body: some View { Text("Blue is water") }
}
