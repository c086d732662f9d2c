// finds: nothing
// reaches: Plan Advice
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Kiosk() } }
}

struct Kiosk: View {
  @State private var showsPlan = false
  @State private var showsAdvice = false

  var body: some View {
    Button("Plan") { showsPlan = true }
      .sheet(isPresented: $showsAdvice) { Advice() }
      .sheet(isPresented: $showsPlan) { Plan { showsAdvice = true } }
  }
}

struct Plan: View {
  @Environment(\.dismiss) private var dismiss
  let askForAdvice: () -> Void

  var body: some View {
    Button("Advice") {
      askForAdvice()
      dismiss()
    }
  }
}

struct Advice: View {
  var body: some View { Text("Ask inside") }
}
