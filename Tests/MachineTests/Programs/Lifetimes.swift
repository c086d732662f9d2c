final class Tracked {
  let name: String
  var next: Tracked?
  var other: Tracked?
  weak var back: Tracked?

  init(_ name: String) { self.name = name }
  deinit { print("free", name) }
}

class Vessel {
  let cargo = Tracked("base cargo")
  deinit { print("free vessel") }
}

final class Ferry: Vessel {
  let cars = Tracked("cars")
  deinit { print("free ferry") }
}

struct Luggage {
  var first: Tracked
  var second: Tracked?
}

enum Parcel {
  case empty
  case holding(Tracked)
}

final class Tenant {
  unowned let landlord: Tracked
  init(landlord: Tracked) { self.landlord = landlord }
}

func freesAtScopeEnd() {
  let first = Tracked("first")
  let second = Tracked("second")
  do {
    let inner = Tracked("inner")
    print("in", inner.name)
  }
  print("out", first.name, second.name)
}

func freesChains() {
  var head: Tracked? = Tracked("head")
  head?.next = Tracked("middle")
  head?.other = Tracked("side")
  head?.next?.next = Tracked("tail")
  head?.next?.back = head
  weak var watched = head?.next
  print(watched?.back?.name ?? "none")
  head = nil
  print(watched == nil)
}

func keepsCycles() {
  weak var survivor: Tracked?
  do {
    let left = Tracked("left")
    left.next = Tracked("right")
    left.next?.next = left
    survivor = left
  }
  print(survivor?.name ?? "gone")
  survivor?.next = nil
  print(survivor?.name ?? "gone")
}

func freesFromValues() {
  var luggage = Luggage(first: Tracked("case"), second: Tracked("bag"))
  var copy = luggage
  luggage.second = nil
  print("one copy left")
  copy.second = nil
  copy.first = Tracked("trunk")
  luggage = copy
  var parcel = Parcel.holding(Tracked("gift"))
  if case .holding(let gift) = parcel { print(gift.name) }
  parcel = .empty
  var list = [Tracked("a"), Tracked("b"), Tracked("c"), Tracked("d")]
  list.removeFirst()
  list[0] = Tracked("e")
  list.removeAll { $0.name == "c" }
  list = []
  var table = ["key": Tracked("old")]
  table["key"] = Tracked("new")
  table["key"] = nil
  print("end of values")
}

func freesWhenLeavingEarly(_ leaves: Bool) throws {
  struct Stop: Error {}
  let held = Tracked("held")
  defer { print("deferred", held.name) }
  for round in 1...2 {
    let each = Tracked("round \(round)")
    if round == 1 { continue }
    if leaves { throw Stop() }
    print(each.name)
  }
}

func runLifetimes() {
  freesAtScopeEnd()
  freesChains()
  keepsCycles()
  freesFromValues()
  try? freesWhenLeavingEarly(true)
  try? freesWhenLeavingEarly(false)
  _ = Ferry()
  print("after the ferry")
  var landlord: Tracked? = Tracked("landlord")
  let tenant = Tenant(landlord: landlord!)
  print(tenant.landlord.name)
  landlord = nil
  var slot = Tracked("before")
  slot = Tracked("after")
  withExtendedLifetime(slot) { print("extended") }
}
