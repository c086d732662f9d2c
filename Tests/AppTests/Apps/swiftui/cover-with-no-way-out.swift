// finds: dead-end Notice
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Porch() } }
}

struct Porch: View {
  @State private var showsNotice = false

  var body: some View {
    Button("Read") { showsNotice = true }.fullScreenCover(isPresented: $showsNotice) { Notice() }
  }
}

struct Notice: View {
  var body: some View { Text("Wet paint") }
}
