// finds: nothing
// reaches: Stall
import Awnings
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Awning(stripes: 3) { Market() } } }
}

struct Market: View {
  var body: some View { NavigationStack { NavigationLink("Fruit") { Stall() } } }
}

struct Stall: View {
  var body: some View { Text("Plums") }
}
