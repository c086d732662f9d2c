import FlowSystem
import Foundation

extension Array where Element: Sendable {
  /// `map` on every core, on stacks deep enough for the most nested syntax.
  func mapInParallel<Result: Sendable>(_ transform: @escaping @Sendable (Element) -> Result)
    -> [Result]
  {
    let state = Locked((pending: indices, results: [Result?](repeating: nil, count: count)))
    let group = DispatchGroup()
    for _ in 0..<Swift.min(count, Workers.count) {
      group.enter()
      let thread = Thread {
        defer { group.leave() }
        while let index = state.withLock({ $0.pending.popFirst() }) {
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
