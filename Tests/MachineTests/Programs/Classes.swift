class Animal {
  static var population = 0
  class var kind: String { "animal" }
  let name: String
  var legs = 4
  var sound: String { "..." }

  required init(name: String) {
    self.name = name
    Animal.population += 1
  }

  convenience init() { self.init(name: "stray") }

  convenience init?(tag: Int) {
    guard tag > 0 else { return nil }
    self.init(name: "tag \(tag)")
  }

  class func make() -> Self { Self(name: "made \(kind)") }
  func greet() -> String { "\(name) says \(sound)" }
  func twin() -> Animal { type(of: self).init(name: name + " II") }
}

class Hound: Animal {
  override class var kind: String { "hound" }
  override var sound: String { "woof" }
  override var legs: Int { didSet { print("legs", oldValue, legs) } }
  override func greet() -> String { super.greet() + "!" }
}

final class Puppy: Hound {
  let age: Int

  init(age: Int) {
    self.age = age
    super.init(name: "pup")
  }

  required init(name: String) {
    age = 0
    super.init(name: name)
  }

  override var sound: String { "small " + super.sound }
}

final class Kennel {
  enum Size { case small, large }
  struct Door { var isOpen = false }

  static let shared = Kennel()
  private(set) var guests: [Animal] = []
  var door = Door()
  var size: Size = .small

  subscript(name: String) -> Animal? { guests.first { $0.name == name } }
  static subscript(number: Int) -> String { "kennel \(number)" }

  @discardableResult func admit(_ guest: Animal) -> Self {
    guests.append(guest)
    return self
  }
}

func describeGuest(_ guest: Animal) -> String { "animal" }
func describeGuest(_ guest: Int) -> String { "number" }
func describeGuest(_ guest: String, loudly: Bool = false) -> String { loudly ? "TEXT" : "text" }
func sumOf(_ numbers: Int..., plus extra: Int = 0) -> Int { numbers.reduce(extra, +) }

func runClasses() {
  let animals: [Animal] = [Animal(), Hound(name: "rex"), Puppy(age: 1), Hound.make()]
  for animal in animals { print(animal.greet(), type(of: animal).kind, animal is Hound) }
  print(Animal.population, Animal(tag: 0) == nil, Hound(tag: 2)?.greet() ?? "none")
  print(animals[2].twin().greet(), (animals[2] as? Puppy)?.age ?? -1, animals[0] as? Puppy == nil)
  animals[1].legs = 3
  print(animals[0] === animals[0], animals[0] !== animals[1])
  print(type(of: animals[1]), String(describing: Puppy.self), type(of: animals[1]) == Hound.self)
  let kinds: [Animal.Type] = [Animal.self, Puppy.self]
  print(kinds.map { $0.init(name: "x").sound }, kinds[1] is Hound.Type)
  Kennel.shared.admit(animals[0]).admit(animals[1])
  Kennel.shared.door.isOpen.toggle()
  Kennel.shared["rex"]?.legs += 1
  print(Kennel.shared.guests.count, Kennel.shared.door.isOpen, Kennel.shared.size, Kennel[7])
  print(
    describeGuest(animals[1]), describeGuest(1), describeGuest("a"),
    describeGuest("a", loudly: true))
  print(sumOf(), sumOf(1, 2, 3), sumOf(1, plus: 5))
  print(
    ObjectIdentifier(animals[0]) == ObjectIdentifier(animals[0]),
    ObjectIdentifier(Hound.self) == ObjectIdentifier(Puppy.self))
}
