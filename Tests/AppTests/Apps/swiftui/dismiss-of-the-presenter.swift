// finds: dead-end Terms
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Desk() } }
}

struct Desk: View {
  @Environment(\.dismiss) private var dismiss
  @State private var showsTerms = false

  var body: some View {
    Button("Terms") { showsTerms = true }
      .sheet(isPresented: $showsTerms) {
        Terms().toolbar { Button("Done") { dismiss() } }.interactiveDismissDisabled()
      }
  }
}

struct Terms: View {
  var body: some View { Text("No refunds") }
}
