// finds: nothing
// reaches: Stove
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { NavigationStack { NavigationLink("Tea") { Stove() } } } }
}

final class Kettle: ObservableObject {
  @Published var isHot = false

  func watch() async {
    while !Task.isCancelled {
      try? await Task.sleep(for: .seconds(2))
      isHot = true
    }
  }
}

struct Stove: View {
  @StateObject private var kettle = Kettle()

  var body: some View { Text("Heating").task { await kettle.watch() } }
}
