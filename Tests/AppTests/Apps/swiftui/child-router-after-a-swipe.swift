// finds: leaked-coordinator Booking
import SwiftUI

final class Booking {
  var onEnd: (() -> Void)?
}

final class Router: ObservableObject {
  @Published var isBooking = false
  var children: [Booking] = []

  func book() {
    let booking = Booking()
    booking.onEnd = { [weak self] in
      self?.children.removeAll()
      self?.isBooking = false
    }
    children.append(booking)
    isBooking = true
  }
}

@main
struct Sample: App {
  @StateObject private var router = Router()

  var body: some Scene {
    WindowGroup {
      Button("Book") { router.book() }
        .sheet(isPresented: $router.isBooking) { Button("End") { router.children.last?.onEnd?() } }
    }
  }
}
