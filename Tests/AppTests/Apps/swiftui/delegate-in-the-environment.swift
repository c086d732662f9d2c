// finds: nothing
// reaches: Badge
import SwiftUI

@Observable
final class AppDelegate: NSObject, UIApplicationDelegate {
  var count = 0
}

@main
struct Sample: App {
  @UIApplicationDelegateAdaptor private var delegate: AppDelegate

  var body: some Scene { WindowGroup { Badge() } }
}

struct Badge: View {
  @Environment(AppDelegate.self) private var delegate

  var body: some View { Text("\(delegate.count) new") }
}
