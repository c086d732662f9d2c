import RxSwift
import Streams

/// It holds its flow, and each screen and stepper, until that is dismissed or the flow ends.
final class FlowCoordinator: NSObject {
  let _willNavigate = PublishRelay<(Flow, Step)>()
  let _didNavigate = PublishRelay<(Flow, Step)>()
  private var flow: Flow?
  private var childFlowCoordinators: [FlowCoordinator] = []
  private weak var parent: FlowCoordinator?
  private let listening = _Sink()
  /// A step that comes while another is being taken waits for it.
  private var queued: [Step] = []
  private var isNavigating = false

  deinit { listening.cancel() }

  func coordinate(
    flow: Flow, with stepper: Stepper = DefaultStepper(), allowStepWhenDismissed: Bool = false
  ) {
    self.flow = flow
    if !allowStepWhenDismissed {
      listening.watch(_sourceOf(flow.rxDismissed), { [weak self] _ in self?.end() }, end: { _ in })
    }
    listen(to: stepper, of: flow, whenHidden: true, whenDismissed: true)
  }

  func navigate(to step: Step) {
    take(step)
    for child in childFlowCoordinators { child.navigate(to: step) }
  }

  private func take(_ step: Step) {
    guard _isUnknown(step) || !(step is NoneStep) else { return }
    queued.append(step)
    guard !isNavigating else { return }
    isNavigating = true
    while !queued.isEmpty, let flow {
      let adapted = _sourceOf(flow.adapt(step: queued.removeFirst()))
      listening.watch(adapted, { [weak self] in self?.perform($0, in: flow) }, end: { _ in })
    }
    isNavigating = false
  }

  private func perform(_ step: Step, in flow: Flow) {
    announce(\._willNavigate, (flow, step))
    let next = flow.navigate(to: step)
    announce(\._didNavigate, (flow, step))
    switch next {
    case .one(let contributor): follow([contributor], in: flow)
    case .multiple(let contributors): follow(contributors, in: flow)
    case .triggerParentFlow(let step): parent?.take(step)
    case .end(let step):
      parent?.take(step)
      end()
    default: follow([], in: flow)
    }
  }

  private func follow(_ contributors: [FlowContributor], in flow: Flow) {
    var childFlows: [Flow] = []
    for case .next(let child as Flow, _, _, _) in contributors { childFlows.append(child) }
    let readiness = Flows._readiness(of: flow)
    Flows._whenReady(childFlows) { readiness.send(true) }
    for contributor in contributors {
      switch contributor {
      case .forwardToCurrentFlow(let step): _Loop.enqueue { [weak self] in self?.take(step) }
      case .forwardToParentFlow(let step): parent?.take(step)
      case .next(let childFlow as Flow, let stepper, _, let whenDismissed):
        let child = FlowCoordinator()
        child.parent = self
        childFlowCoordinators.append(child)
        child.coordinate(flow: childFlow, with: stepper, allowStepWhenDismissed: whenDismissed)
      case .next(let screen, let stepper, let whenHidden, let whenDismissed):
        listen(to: stepper, of: screen, whenHidden: whenHidden, whenDismissed: whenDismissed)
      }
    }
  }

  private func listen(
    to stepper: Stepper, of screen: Presentable, whenHidden: Bool, whenDismissed: Bool
  ) {
    var steps = _Combining.concat([_Sources.just(stepper.initialStep), _sourceOf(stepper.steps)])
    if !whenHidden {
      let paired = _Combining.withLatest(steps, from: _sourceOf(screen.rxVisible)) { ($0, $1) }
      steps = _Transforming.compactMap(paired) { $0.1 ? $0.0 : nil }
    }
    if !whenDismissed { steps = _Filtering.take(steps, until: _sourceOf(screen.rxDismissed)) }
    let link = listening.link({ [weak self] in self?.take($0) }, end: { _ in })
    link.onClose { _ = (screen, stepper) }
    steps(link)
    stepper.readyToEmitSteps()
  }

  private func announce(_ relay: KeyPath<FlowCoordinator, PublishRelay<Any>>, _ event: Any) {
    self[keyPath: relay].accept(event)
    parent?.announce(relay, event)
  }

  private func end() {
    flow = nil
    listening.cancel()
    childFlowCoordinators = []
    parent?.childFlowCoordinators.removeAll { $0 === self }
  }
}

extension Reactive where Base: FlowCoordinator {
  var willNavigate: Observable<(Flow, Step)> { base._willNavigate.asObservable() }
  var didNavigate: Observable<(Flow, Step)> { base._didNavigate.asObservable() }
}
