// finds: nothing
// reaches: Album
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Album() } }
}

final class Photo: ObservableObject {
  let number: Int
  @Published var isLiked = false

  init(number: Int) { self.number = number }
}

struct Album: View {
  @State private var number = 0

  var body: some View {
    Frame(photo: Photo(number: number))
    Button("Next") { number = 1 - number }
  }
}

struct Frame: View {
  @ObservedObject var photo: Photo

  var body: some View { Toggle("Like", isOn: $photo.isLiked) }
}
