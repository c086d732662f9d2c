// provides: ModernRIBs CombineRIBs
import Combine
@_exported import RIBTree

extension Interactor {
  var isActiveStream: AnyPublisher<Bool, Never> { AnyPublisher(_source: _activity.attach) }
}

extension Publisher {
  func confineTo(_ scope: InteractorScope) -> AnyPublisher<Output, Never> {
    AnyPublisher(_source: scope._confine(_source))
  }
}

extension AnyCancellable {
  @discardableResult
  func cancelOnDeactivate(interactor: Interactor) -> AnyCancellable {
    interactor._onDeactivate { self.cancel() }
    return self
  }

  @discardableResult
  func cancelOnStop(_ worker: Worker) -> AnyCancellable {
    worker._onStop { self.cancel() }
    return self
  }
}
