// finds: nested-stack Cellar
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { NavigationStack { NavigationLink("Down") { Cellar() } } } }
}

struct Cellar: View {
  var body: some View { NavigationStack { Text("Dark") } }
}
