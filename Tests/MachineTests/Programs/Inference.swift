class Room { init() {} }

final class Hall: Room {
  let seats: Int
  init(seats: Int = 7) { self.seats = seats }
}

func tidy() async throws { print("later") }
func tidy(_ then: (() -> Void)? = nil) { print("now") }

enum Move {
  case step(Int, Int)
  case rest(Int, quietly: Bool = true)
}

@propertyWrapper struct Kept<Value> {
  var wrappedValue: Value
  init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  init(initially value: Value) { wrappedValue = value }
}

struct Booking {
  @Kept var hall: Hall
  init() { _hall = .init(initially: .init(seats: 3)) }
}

func makeRoom<Kind: Room>() -> Kind {
  print("made")
  return Hall() as! Kind
}

func nickname() -> String? { "Al" }

func runInference() {
  print(Hall().seats)
  tidy()
  if case .rest(let beats, let quietly) = Move.rest(2) { print(beats, quietly) }
  let booking = Booking()
  print(booking.hall.seats, booking.hall === booking.hall)
  let room = makeRoom()
  print(room === room)
  let name = nickname()
  print(name.map { $0 + "!" } ?? "nobody")
  @Kept var count = 1
  count += 1
  print(count, "abc"[1])
}

extension String {
  fileprivate subscript(offset: Int) -> Character { self[index(startIndex, offsetBy: offset)] }
}
