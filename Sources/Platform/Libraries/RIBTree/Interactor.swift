import Streams

protocol InteractorScope: AnyObject {}
protocol Interactable: InteractorScope {}
protocol Presentable: AnyObject {}

class Interactor: Interactable {
  let _activity = _Hub(value: false)
  var _onActivity: ((Bool) -> Void)?
  /// Open while it is active. Subscriptions that must end with that are tied to it.
  private var _spell: _Sink?

  var isActive: Bool { _spell != nil }

  deinit {
    deactivate()
    _activity.finish()
  }

  func didBecomeActive() {}
  func willResignActive() {}

  func activate() {
    guard !isActive else { return }
    _spell = _Sink()
    _announce(true)
    didBecomeActive()
  }

  func deactivate() {
    guard let spell = _spell else { return }
    willResignActive()
    _spell = nil
    spell.cancel()
    _announce(false)
  }

  func _onDeactivate(_ work: @escaping () -> Void) {
    if let spell = _spell { spell.onClose(work) } else { work() }
  }

  /// Passes on a source's latest value only while it is active.
  func _confine(_ source: @escaping _Source) -> _Source {
    let pairs = _Combining.combineLatest([_activity.attach, source], _tuple)
    return _Transforming.map(_Filtering.filter(pairs) { $0.0 }) { $0.1 }
  }

  private func _announce(_ isActive: Bool) {
    _onActivity?(isActive)
    _activity.send(isActive)
  }
}

class PresentableInteractor<PresenterType>: Interactor {
  let presenter: PresenterType

  init(presenter: PresenterType) { self.presenter = presenter }
}

class Presenter<ViewControllerType>: Presentable {
  let viewController: ViewControllerType

  init(viewController: ViewControllerType) { self.viewController = viewController }
}

protocol Working: AnyObject {}

/// It runs while the interactor that started it is active, and is not held by that.
class Worker: Working {
  private let spells = Interactor()
  private var binding: _Sink?

  var isStarted: Bool { binding != nil }

  deinit { stop() }

  func didStart(_ scope: InteractorScope) {}
  func didStop() {}
  func _onStop(_ work: @escaping () -> Void) { spells._onDeactivate(work) }

  func start(_ scope: InteractorScope) {
    guard !isStarted else { return }
    let sink = _Sink()
    binding = sink
    sink._onValue = { [weak self, weak scope] isActive in
      guard let self, let scope else { return }
      guard isActive else { return self.pause() }
      self.spells.activate()
      self.didStart(scope)
    }
    scope._activity.attach(sink)
  }

  func stop() {
    binding?.cancel()
    binding = nil
    pause()
  }

  private func pause() {
    guard spells.isActive else { return }
    spells.deactivate()
    didStop()
  }
}
