enum Signal {
  case quiet
  case beep(times: Int)
  case words(String, loud: Bool)
  case relayed(Int?)
}

struct Even {
  static func ~= (pattern: Even, number: Int) -> Bool { number % 2 == 0 }
}

func meaning(of signal: Signal) -> String {
  switch signal {
  case .quiet, .beep(times: 0): return "nothing"
  case .beep(let times) where times > 9: return "alarm"
  case .beep(1...3): return "few"
  case .beep: return "some"
  case .words("stop", _): return "halt"
  case .words(let text, loud: true): return text.uppercased()
  case .words(let text, _): return text
  case .relayed(let code?): return "code \(code)"
  case .relayed(nil): return "no code"
  }
}

func sortOf(_ thing: Any) -> String {
  switch thing {
  case let number as Int where number < 0: "negative"
  case is Int: "integer"
  case let text as String: "text of \(text.count)"
  case let list as [Int]: "list of \(list.count)"
  case Signal.quiet: "quiet"
  default: "other"
  }
}

func runPatterns() {
  let signals: [Signal] = [
    .quiet, .beep(times: 0), .beep(times: 10), .beep(times: 2), .beep(times: 5),
    .words("stop", loud: true), .words("go", loud: true), .words("go", loud: false), .relayed(4),
    .relayed(nil),
  ]
  print(signals.map(meaning))
  print(([-1, 1, "ab", [1], Signal.quiet, 1.5] as [Any]).map(sortOf))
  for case .beep(let times) in signals where times > 0 { print("beep", times) }
  for case let number? in [1, nil, 3] { print("number", number) }
  for point in [(0, 0), (2, 0), (3, 3), (4, 7), (5, 70)] {
    switch point {
    case (0, 0): print("origin")
    case (let along, 0), (0, let along): print("axis", along)
    case (let x, let y) where x == y: print("diagonal")
    case (Even(), ..<10):
      print("even")
      fallthrough
    default: print("elsewhere")
    }
  }
  rows: for row in 1... {
    for column in 1...3 {
      if column > row { continue rows }
      if row == 3 { break rows }
      print(row, column)
    }
  }
  var stack = [1, 2, 3]
  while let top = stack.popLast(), top > 1 { print("popped", top) }
  var tries = 0
  repeat { tries += 1 } while tries < 3
  let size = if tries > 2 { "big" } else { "small" }
  let maybe: Int? = tries
  if let maybe, case 1..<5 = maybe, maybe != 2 { print(size, maybe) }
  let nothing: [Int]? = nil
  print(
    nothing?.first ?? maybe ?? 0, maybe.map { $0 + 1 } ?? 0, nothing.flatMap { $0.first } == nil)
  switch maybe {
  case .some(let value): print("some", value)
  case .none: print("none")
  }
  let later: String
  if stack.isEmpty { later = "empty" } else { later = "full" }
  print(later)
}
