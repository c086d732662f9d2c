// finds: nothing
// reaches: Browser
import SafariServices
import SwiftUI

@main
struct Sample: App {
  @State private var browses = false

  var body: some Scene {
    WindowGroup {
      Button("Help") { browses = true }.fullScreenCover(isPresented: $browses) { Browser() }
    }
  }
}

struct Browser: UIViewControllerRepresentable {
  func makeUIViewController(context: Context) -> SFSafariViewController {
    SFSafariViewController(url: URL(fileURLWithPath: "/help"))
  }

  func updateUIViewController(_ browser: SFSafariViewController, context: Context) {}
}
