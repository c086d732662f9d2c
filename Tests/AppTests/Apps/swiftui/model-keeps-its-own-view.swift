// finds: retain-cycle Kettle
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { NavigationStack { NavigationLink("Tea") { Stove() } } } }
}

final class Kettle: ObservableObject {
  var onBoil: (() -> Void)?
}

struct Stove: View {
  @StateObject private var kettle = Kettle()
  @Environment(\.dismiss) private var dismiss

  var body: some View { Text("Heating").onAppear { kettle.onBoil = { dismiss() } } }
}
