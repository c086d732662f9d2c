// finds: nothing
// reaches: Vault
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Bank().modifier(Staff()) } }
}

private struct BadgeKey: EnvironmentKey {
  static let defaultValue = false
}

extension EnvironmentValues {
  @Entry var floor = 0
  @Entry var isOpen = true

  var hasBadge: Bool {
    get { self[BadgeKey.self] }
    set { self[BadgeKey.self] = newValue }
  }
}

struct Staff: ViewModifier {
  @State private var floor = 0

  func body(content: Content) -> some View {
    content.environment(\.hasBadge, true).environment(\.floor, floor).onAppear { floor = -1 }
  }
}

struct Bank: View {
  @Environment(\.hasBadge) private var hasBadge
  @Environment(\.floor) private var floor
  @Environment(\.isOpen) private var isOpen
  @State private var showsVault = false

  var body: some View {
    Color.gray
      .onChange(of: floor) { _, new in showsVault = hasBadge && isOpen && new == -1 }
      .sheet(isPresented: $showsVault) { Vault() }
  }
}

struct Vault: View {
  var body: some View { Text("Gold") }
}
