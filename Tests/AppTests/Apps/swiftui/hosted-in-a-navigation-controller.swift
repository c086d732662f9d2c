// finds: nothing
// reaches: Platforms Train
import SwiftUI

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    let host = UIHostingController(rootView: Platforms())
    window = UIWindow()
    window?.rootViewController = UINavigationController(rootViewController: host)
    window?.makeKeyAndVisible()
    return true
  }
}

struct Platforms: View {
  var body: some View { NavigationLink("Board") { Train() } }
}

struct Train: View {
  @Environment(\.dismiss) private var dismiss

  var body: some View { Button("Get off") { dismiss() }.navigationBarBackButtonHidden() }
}
