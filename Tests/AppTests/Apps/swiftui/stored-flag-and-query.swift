// finds: nothing
// reaches: Entry
import SwiftData
import SwiftUI

@main
struct Sample: App {
  var body: some Scene { WindowGroup { Start() } }
}

@Model
final class Note {
  var text: String

  init(text: String) { self.text = text }
}

struct Start: View {
  @AppStorage("sawTour") private var sawTour = false

  var body: some View { if sawTour { Diary() } else { Tour() } }
}

struct Tour: View {
  var body: some View { Text("Write a line a day") }
}

struct Diary: View {
  @Query private var notes: [Note]

  var body: some View {
    NavigationView { List(notes) { note in NavigationLink(note.text) { Entry(note: note) } } }
  }
}

struct Entry: View {
  let note: Note

  var body: some View { Text(note.text) }
}
