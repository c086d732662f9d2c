// finds: leaked-object Shift
import SwiftUI

@main
struct Sample: App {
  @State private var isAtWork = false

  var body: some Scene {
    WindowGroup {
      if isAtWork { Floor { isAtWork = false } } else { Button("Clock in") { isAtWork = true } }
    }
  }
}

final class Shift: ObservableObject {
  private var minutes = 0

  init() { Timer.scheduledTimer(withTimeInterval: 60, repeats: true) { _ in self.minutes += 1 } }
}

struct Floor: View {
  @StateObject private var shift = Shift()
  let leave: () -> Void

  var body: some View { Button("Clock out", action: leave) }
}
