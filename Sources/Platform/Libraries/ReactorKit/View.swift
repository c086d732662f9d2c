import RxSwift
import Streams

protocol View: AnyObject {
  associatedtype Reactor
  var disposeBag: DisposeBag { get set }
  func bind(reactor: Reactor)
}

/// It binds only once its outlets are connected.
protocol StoryboardView: View {}

extension View {
  var reactor: Reactor? {
    get { _Attachments.of(self).values["reactor"] }
    set {
      _Attachments.of(self).values["reactor"] = newValue
      disposeBag = DisposeBag()
      guard let newValue else { return }
      guard self is StoryboardView, let screen = self as? UIViewController, !screen.isViewLoaded
      else { return bind(reactor: newValue) }
      Observable(_source: _Events.lifecycle(screen, "viewDidLoad"))
        .subscribe(with: self, onNext: { view, _ in view.bind(reactor: newValue) })
        .disposed(by: disposeBag)
    }
  }
}
