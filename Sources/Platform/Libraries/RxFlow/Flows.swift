import Injection
import Streams

/// Hands over the roots of flows, at once or when each has taken a step.
enum Flows {
  static func use(_ flows: Any..., when strategy: Any, block: @escaping (Any) -> Void) {
    let isList = _isOneArray(flows)
    let all: [Flow] = isList ? flows[0] : flows
    let roots = all.map { $0.root }
    let run = { _ = _call(block, with: isList ? [roots] : roots) }
    if _symbol(strategy) == "created" { run() } else { _whenReady(all, run) }
  }

  static func whenReady(flows: [Flow], block: @escaping ([UIViewController]) -> Void) {
    use(flows, when: .ready, block: block)
  }

  static func whenReady(
    flow1: Flow, flow2: Flow? = nil, flow3: Flow? = nil, flow4: Flow? = nil, flow5: Flow? = nil,
    block: @escaping (Any) -> Void
  ) {
    let flows = [flow1, flow2, flow3, flow4, flow5].compactMap { $0 }
    use(flows, when: .ready) { _ = _call(block, with: $0) }
  }

  static func _whenReady(_ flows: [Flow], _ work: @escaping () -> Void) {
    let readiness = flows.map { _Filtering.take(_readiness(of: $0).attach, 1) }
    let sink = _Sink()
    sink._onValue = { _ in work() }
    _Combining.zip(readiness) { _ in }(sink)
  }

  static func _readiness(of flow: Flow) -> _Hub {
    _Attachments.of(flow).value("readiness") { _Hub() }
  }
}
