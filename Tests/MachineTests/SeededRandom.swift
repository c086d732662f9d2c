/// SplitMix64. The library's own ranges and picks may change between toolchains, so it has its own.
struct SeededRandom {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func number(below limit: Int) -> Int {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return Int((mixed ^ (mixed >> 31)) % UInt64(limit))
  }

  mutating func pick(_ options: [String]) -> String { options[number(below: options.count)] }
}
