// finds: already-presenting Kiosk
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Kiosk() } }
}

struct Kiosk: View {
  @State private var showsMap = false
  @State private var showsHelp = false

  var body: some View {
    Button("Map") { showsMap = true }
      .sheet(isPresented: $showsMap) { Button("Help") { showsHelp = true } }
      .sheet(isPresented: $showsHelp) { Text("Ask inside") }
  }
}
