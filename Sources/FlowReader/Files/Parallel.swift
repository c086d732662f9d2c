import FlowSystem
import Foundation

extension Array where Element: Sendable {
  /// `map` on every core, on stacks deep enough for the most nested syntax.
  func mapInParallel<Result: Sendable>(_ transform: @escaping @Sendable (Element) -> Result)
    -> [Result]
  {
    let state = Locked((next: 0, results: [Result?](repeating: nil, count: count)))
    let group = DispatchGroup()
    for _ in 0..<Swift.min(count, Workers.count) {
      group.enter()
      let thread = Thread {
        defer { group.leave() }
        while case let index = state.withLock({ ($0.next, $0.next += 1).0 }), index < count {
          let result = transform(self[index])
          state.withLock { $0.results[index] = result }
        }
      }
      thread.stackSize = 64 << 20
      thread.start()
    }
    group.wait()
    return state.withLock { $0.results.compactMap { $0 } }
  }
}
