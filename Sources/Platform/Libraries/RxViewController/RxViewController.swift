// provides: RxViewController RxAppState
import RxSwift
import Streams

extension Reactive where Base: UIViewController {
  var viewDidLoad: ControlEvent<Void> {
    ControlEvent(events: _lifecycle("viewDidLoad").map { _ in })
  }
  var viewWillAppear: ControlEvent<Bool> { _lifecycle("viewWillAppear") }
  var viewDidAppear: ControlEvent<Bool> { _lifecycle("viewDidAppear") }
  var viewWillDisappear: ControlEvent<Bool> { _lifecycle("viewWillDisappear") }
  var viewDidDisappear: ControlEvent<Bool> { _lifecycle("viewDidDisappear") }
  var viewWillLayoutSubviews: ControlEvent<Void> { _lifecycle("viewWillLayoutSubviews") }
  var viewDidLayoutSubviews: ControlEvent<Void> { _lifecycle("viewDidLayoutSubviews") }
  var willMoveToParentViewController: ControlEvent<UIViewController?> { _lifecycle("willMove") }
  var didMoveToParentViewController: ControlEvent<UIViewController?> { _lifecycle("didMove") }

  var isVisible: Observable<Bool> {
    Observable.merge(viewDidAppear.map { _ in true }, viewWillDisappear.map { _ in false })
  }

  private func _lifecycle(_ method: String) -> ControlEvent<Any> {
    ControlEvent(_source: _Events.lifecycle(base, method))
  }
}
