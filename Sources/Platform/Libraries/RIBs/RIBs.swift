@_exported import RIBTree
import RxSwift

extension Interactor {
  var isActiveStream: Observable<Bool> { Observable(_source: _activity.attach) }
}

extension ObservableType {
  func confineTo(_ scope: InteractorScope) -> Observable<Element> {
    Observable(_source: scope._confine(_source))
  }
}

extension Disposable {
  @discardableResult
  func disposeOnDeactivate(interactor: Interactor) -> Disposable {
    interactor._onDeactivate { self.dispose() }
    return self
  }

  @discardableResult
  func disposeOnStop(_ worker: Worker) -> Disposable {
    worker._onStop { self.dispose() }
    return self
  }
}
