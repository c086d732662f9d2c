package typealias Words = Table<UInt32>

/// Keeps one copy of each distinct run of words, and numbers them from 0.
///
/// Any number of threads may look things up while none inserts.
package struct WordSet: ~Copyable {
  /// Each entry is its number, its length and its words, so that a look-up misses the cache twice
  /// at most.
  package private(set) var words = Words()
  private var starts = Table<UInt32>()
  /// Part of an entry's hash, and its start. 0 is empty.
  private var slots = Table<UInt64>(repeating: 0, count: 64)

  package init() {}

  package var count: Int { starts.count }

  /// Whether it is near the most that 32 bits can address.
  package var isFull: Bool { words.count > 1 << 30 }

  /// Where an entry's words are in `words`.
  package func rows(of number: Int) -> Range<Int> {
    let start = Int(starts[number])
    return start..<start + Int(words[start - 1])
  }

  package func number(of rows: Range<Int>, in source: borrowing Words) -> Int? {
    let slot = slots[search(rows, in: source, hash: Self.hash(rows, in: source))]
    return slot == 0 ? nil : Int(words[Int(slot & 0xFFFF_FFFF) - 2])
  }

  /// Returns its number, which is the former `count` if it is new.
  package mutating func insert(_ rows: Range<Int>, of source: borrowing Words) -> Int {
    let hash = Self.hash(rows, in: source)
    let index = search(rows, in: source, hash: hash)
    if slots[index] != 0 { return Int(words[Int(slots[index] & 0xFFFF_FFFF) - 2]) }

    words.append(UInt32(count))
    words.append(UInt32(rows.count))
    starts.append(UInt32(words.count))
    slots[index] = UInt64(hash) << 32 | UInt64(words.count)
    words.append(rows, of: source)
    if count * 3 > slots.count * 2 { grow() }
    return count - 1
  }

  /// The slot that has these words, or the empty one where they belong.
  @inline(__always)
  private func search(_ rows: Range<Int>, in source: borrowing Words, hash: UInt32) -> Int {
    let mask = slots.count - 1
    var index = Int(hash) & mask
    while case let slot = slots[index], slot != 0 {
      if slot >> 32 == hash, case let start = Int(slot & 0xFFFF_FFFF),
        words[start - 1] == rows.count, source.matches(rows, in: words, at: start)
      {
        break
      }
      index = (index + 1) & mask
    }
    return index
  }

  private mutating func grow() {
    var larger = Table<UInt64>(repeating: 0, count: slots.count * 2)
    let mask = larger.count - 1
    for old in slots.indices where slots[old] != 0 {
      var index = Int(slots[old] >> 32) & mask
      while larger[index] != 0 { index = (index + 1) & mask }
      larger[index] = slots[old]
    }
    slots = larger
  }

  /// `Hasher` resists attack at ten times the cost, and would differ from run to run.
  @inline(__always)
  private static func hash(_ rows: Range<Int>, in source: borrowing Words) -> UInt32 {
    var hash = UInt64(rows.count)
    var index = rows.lowerBound
    while index < rows.upperBound {
      var pair = UInt64(source[index])
      if index &+ 1 < rows.upperBound { pair |= UInt64(source[index &+ 1]) << 32 }
      hash = ((hash << 23 | hash >> 41) ^ pair) &* 0x9E37_79B9_7F4A_7C15
      index &+= 2
    }
    hash = (hash ^ hash >> 32) &* 0xBF58_476D_1CE4_E5B9
    return UInt32(hash >> 32)
  }
}

extension UInt32 {
  /// A value as a word. The language keeps numbers well inside 32 bits.
  @inlinable package init(packing value: Int) { self.init(truncatingIfNeeded: value) }

  @inlinable package var unpacked: Int { Int(Int32(bitPattern: self)) }
}
