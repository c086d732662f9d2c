// finds: nothing
// reaches: Receipt
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Orders() } }
}

@Observable
final class Router {
  var receipt: Int?
}

struct Orders: View {
  @State private var router: Router

  init() { _router = .init(initialValue: .init()) }

  var body: some View {
    @Bindable var router = router
    NavigationStack {
      List(1..<100) { number in
        Text("Order").contextMenu { Menu("More") { Button("Receipt") { router.receipt = number } } }
      }
      .navigationDestination(item: $router.receipt) { _ in Receipt() }
    }
  }
}

struct Receipt: View {
  var body: some View { Text("Paid") }
}
