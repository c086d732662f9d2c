final class Holder {
  let name: String
  var action: (() -> Void)?
  var label = "label"
  lazy var lazyAction: () -> String = { self.name }
  lazy var lazyText: String = { self.name + "!" }()

  init(_ name: String) { self.name = name }
  deinit { print("free", name) }

  func speak() { print("speak", name) }
  func holdStrongly() { action = { self.speak() } }
  func holdWeakly() { action = { [weak self] in self?.speak() } }
  func holdUnowned() { action = { [unowned self] in speak() } }
  func holdImplicitly() { action = { [self] in print(label) } }
  func holdProperty() { action = { [label] in print(label) } }
  func holdMethod() { action = speak }
  func readLazyAction() { print(lazyAction()) }
  func readLazyText() { print(lazyText) }
  func useWithoutEscaping() { print([1].map { "\($0) \(name)" }) }

  func holdThroughInnerWeak() {
    action = {
      let inner = { [weak self] in self?.speak() }
      inner()
    }
  }

  func holdAfterGuard() {
    action = { [weak self] in
      guard let self else { return }
      self.action = { self.speak() }
    }
  }

  func holdThroughLocalFunction() {
    func local() { speak() }
    action = { [weak self] in
      _ = self
      local()
    }
  }

  func holdShadowed() {
    let name = "shadow"
    action = { print(name) }
  }
}

func tryHolding(_ name: String, _ arrange: (Holder) -> Void) {
  weak var survivor: Holder?
  do {
    let holder = Holder(name)
    survivor = holder
    arrange(holder)
    holder.action?()
  }
  print(name, survivor == nil ? "was freed" : "leaked")
}

func makeTally() -> (add: () -> Void, read: () -> Int) {
  var total = 0
  return ({ total += 1 }, { total })
}

func runCaptures() {
  tryHolding("strong") { $0.holdStrongly() }
  tryHolding("weak") { $0.holdWeakly() }
  tryHolding("unowned") { $0.holdUnowned() }
  tryHolding("implicit") { $0.holdImplicitly() }
  tryHolding("property") { $0.holdProperty() }
  tryHolding("method") { $0.holdMethod() }
  tryHolding("lazy closure") { $0.readLazyAction() }
  tryHolding("lazy value") { $0.readLazyText() }
  tryHolding("non-escaping") { $0.useWithoutEscaping() }
  tryHolding("inner weak") { $0.holdThroughInnerWeak() }
  tryHolding("guard") { $0.holdAfterGuard() }
  tryHolding("local function") { $0.holdThroughLocalFunction() }
  tryHolding("shadowed") { $0.holdShadowed() }
  tryHolding("renamed") { holder in holder.action = { [weak owner = holder] in owner?.speak() } }

  let tally = makeTally()
  tally.add()
  tally.add()
  print(tally.read(), makeTally().read())

  var number = 1
  let byReference = { number }
  let byValue = { [number] in number }
  number = 2
  print(byReference(), byValue())

  var readers: [() -> Int] = []
  for round in 0..<3 { readers.append { round * 10 } }
  print(readers.map { $0() })

  var variable: Holder? = Holder("variable")
  let readsVariable = { variable?.name ?? "emptied" }
  variable = nil
  print(readsVariable())

  func factorial(_ n: Int) -> Int { n < 2 ? 1 : n * factorial(n - 1) }
  let curried: (Int) -> (Int) -> Int = { left in { right in left - right } }
  print(factorial(5), curried(9)(4))
  let unapplied = Holder.speak
  unapplied(Holder("unapplied"))()
}
