struct Countdown: Sequence, IteratorProtocol {
  var remaining: Int

  mutating func next() -> Int? {
    guard remaining > 0 else { return nil }
    defer { remaining -= 1 }
    return remaining
  }
}

struct Shelf: RandomAccessCollection, MutableCollection {
  var books: [String]
  var startIndex: Int { 0 }
  var endIndex: Int { books.count }

  subscript(position: Int) -> String {
    get { books[position] }
    set { books[position] = newValue }
  }
}

extension Collection {
  subscript(safe position: Index) -> Element? { indices.contains(position) ? self[position] : nil }
}

extension Sequence where Element: Hashable {
  func distinct() -> [Element] {
    var seen = Set<Element>()
    return filter { seen.insert($0).inserted }
  }
}

func useArrays() {
  var list = [3, 1, 4, 1, 5, 9, 2, 6]
  print(list.sorted(), list.sorted(by: >), Array(list.reversed()), list.distinct())
  print(
    list.min()!, list.max()!, list.firstIndex(of: 1)!, list.lastIndex(of: 1)!, list.last { $0 < 3 }!
  )
  print(
    Array(list.prefix(2)), Array(list.suffix(2)), Array(list.dropFirst(6)), Array(list.dropLast(7)))
  print(Array(list[2..<4]), Array(list[...1]), Array(list[6...]), Array(list.drop { $0 < 5 }))
  print(
    list.contains(9), list.allSatisfy { $0 > 1 }, list.starts(with: [3, 1]), list[safe: 8] ?? 0)
  print(list.split(separator: 1).map { Array($0) }, list.reduce(0, +), list.count { $0 > 3 })
  list.insert(0, at: 1)
  list.append(contentsOf: 7...8)
  list += [10]
  print(list.remove(at: 2), list.removeLast(), list.removeFirst())
  list.swapAt(0, 1)
  list.replaceSubrange(1..<3, with: [11])
  list.removeLast(2)
  print(list)
  list.sort()
  list.reverse()
  list[0..<2] = [0]
  print(
    list, [[1], [2, 3]].flatMap { $0 }, Array([[1], [2]].joined()), ["1", "x"].compactMap(Int.init))
  for (offset, (number, letter)) in zip(1..., ["a", "b"]).enumerated() {
    print(offset, number, letter)
  }
  print(
    [Int](repeating: 7, count: 3), [String]().isEmpty,
    ["bb", "a", "cc"].sorted { $0.count < $1.count })
}

func useDictionariesAndSets() {
  var ages = ["ann": 30, "bo": 4]
  ages["cy"] = 9
  ages["bo", default: 0] += 1
  print(ages.updateValue(31, forKey: "ann")!, ages.removeValue(forKey: "cy")!, ages.keys.sorted())
  print(ages.map { name, age in "\(name) \(age)" }.sorted(), ages.values.reduce(0, +))
  print(
    ages.filter { $0.value > 9 }, ages.mapValues { $0 * 2 }["bo"]!,
    ages.max { $0.value < $1.value }!.key)
  ages.merge(["bo": 1, "di": 2], uniquingKeysWith: +)
  for (name, age) in ages.sorted(by: { $0.key < $1.key }) { print(name, age) }
  print(
    Dictionary(grouping: 1...5) { $0 % 2 }[1]!, Dictionary(uniqueKeysWithValues: zip(["a"], [1])))
  print(
    ["a", "b", "a"].reduce(into: [:]) { $0[$1, default: 0] += 1 }["a"]!,
    [1: 2, 3: 4] == [3: 4, 1: 2])
  var odd: Set = [1, 3, 5]
  let small: Set<Int> = [1, 2, 3]
  print(odd.insert(3).inserted, odd.remove(5)!, odd.union(small).sorted(), small.subtracting(odd))
  print(
    odd.intersection([3, 4]), odd.isSubset(of: small), odd.isDisjoint(with: [2]), odd == [3, 1])
  let mixed: [AnyHashable: String] = [1: "number", "one": "text"]
  print(mixed[1]!, mixed[AnyHashable("one")]!)
}

func runCollections() {
  useArrays()
  useDictionariesAndSets()
  print(
    Array(Countdown(remaining: 3)), Countdown(remaining: 4).filter { $0 > 2 },
    Countdown(remaining: 2).contains(1))
  var shelf = Shelf(books: ["c", "a", "b"])
  shelf.sort()
  print(
    shelf.books, shelf.count, shelf.first!, shelf.last!, shelf[safe: 1]!,
    shelf.joined(separator: "-"))
  print(Array(stride(from: 0, to: 7, by: 3)), Array(stride(from: 1.0, through: 0, by: -0.5)))
  print(
    (1...4).map { $0 * $0 }, (0..<0).isEmpty, (1..<4).count, (1...3).contains(3),
    Array((1..<3).reversed()))
  print(
    Array(sequence(first: 1) { $0 * 2 }.prefix(4)), (0..<9).clamped(to: 2..<4),
    (1...3).overlaps(3...5))
  var iterator = [1, 2].makeIterator()
  while let number = iterator.next() { print(number) }
}
