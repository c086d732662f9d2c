import RxSwift
import Streams

protocol Step {}

enum RxFlowStep: Step { case home }

struct NoneStep: Step {}

protocol Stepper {
  var steps: PublishRelay<Step> { get }
  var initialStep: Step { get }
  func readyToEmitSteps()
}

extension Stepper {
  var initialStep: Step { NoneStep() }

  func readyToEmitSteps() {}
}

class OneStepper: Stepper {
  let steps = PublishRelay<Step>()
  let initialStep: Step

  init(withSingleStep step: Step) { initialStep = step }
}

final class DefaultStepper: OneStepper {
  init() { super.init(withSingleStep: RxFlowStep.home) }
}

final class CompositeStepper: Stepper {
  let steps = PublishRelay<Step>()
  private let steppers: [Stepper]
  private let disposeBag = DisposeBag()

  init(steppers: [Stepper]) { self.steppers = steppers }

  func readyToEmitSteps() {
    for stepper in steppers { steps.accept(stepper.initialStep) }
    for stepper in steppers { stepper.steps.bind(to: steps).disposed(by: disposeBag) }
    for stepper in steppers { stepper.readyToEmitSteps() }
  }
}

protocol Presentable {
  var rxVisible: Observable<Bool> { get }
  var rxDismissed: Single<Void> { get }
}

extension UIViewController: Presentable {
  var rxVisible: Observable<Bool> {
    let changes = _Combining.merge([
      _Transforming.map(_Events.lifecycle(self, "viewDidAppear")) { _ in true },
      _Transforming.map(_Events.lifecycle(self, "viewDidDisappear")) { _ in false },
    ])
    return Observable(_source: changes).startWith(viewIfLoaded?.window != nil)
  }

  var rxDismissed: Single<Void> {
    let dismissed = _Filtering.filter(_Events.lifecycle(self, "viewDidDisappear")) { _ in
      self.isBeingDismissed || self.navigationController?.isBeingDismissed == true
    }
    let removed = _Filtering.filter(_Events.lifecycle(self, "didMove")) { $0 == nil }
    return Single(_source: _Filtering.take(_Combining.merge([dismissed, removed]), 1)).map { _ in }
  }
}

extension UIWindow: Presentable {
  var rxVisible: Observable<Bool> { Observable.just(true) }
  var rxDismissed: Single<Void> { Single.never() }
}

protocol Flow: AnyObject, Presentable {
  var root: Presentable { get }
  func adapt(step: Step) -> Single<Step>
  func navigate(to step: Step) -> FlowContributors
}

extension Flow {
  var rxVisible: Observable<Bool> { root.rxVisible }
  var rxDismissed: Single<Void> { root.rxDismissed }

  func adapt(step: Step) -> Single<Step> { Single.just(step) }
}

enum FlowContributor {
  case next(Presentable, Stepper, whenHidden: Bool, whenDismissed: Bool)
  case forwardToCurrentFlow(withStep: Step)
  case forwardToParentFlow(withStep: Step)

  static func contribute(
    withNextPresentable presentable: Presentable, withNextStepper stepper: Stepper,
    allowStepWhenNotPresented: Bool = false, allowStepWhenDismissed: Bool = false
  ) -> FlowContributor {
    .next(
      presentable, stepper, whenHidden: allowStepWhenNotPresented,
      whenDismissed: allowStepWhenDismissed)
  }

  static func contribute(withNext next: Presentable & Stepper) -> FlowContributor {
    contribute(withNextPresentable: next, withNextStepper: next)
  }
}

enum FlowContributors {
  case one(flowContributor: FlowContributor)
  case multiple(flowContributors: [FlowContributor])
  case end(forwardToParentFlowWithStep: Step)
  case triggerParentFlow(withStep: Step)
  case none
}
