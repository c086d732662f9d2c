import RxSwift
import Streams

typealias CocoaAction = Action<Void, Void>

enum ActionError: Error {
  case notEnabled
  case underlyingError(Error)
}

/// Runs its work for each input, one at a time. Its inputs do nothing once it has been freed.
final class Action<Input, Element> {
  let workFactory: (Input) -> Observable<Element>
  private let values = PublishRelay<Element>()
  private let failures = PublishRelay<ActionError>()
  private let isExecuting = BehaviorRelay(value: false)
  private let isAllowed = BehaviorRelay(value: true)
  private let disposeBag = DisposeBag()

  init(enabledIf: Observable<Bool>? = nil, workFactory: @escaping (Input) -> Observable<Element>) {
    self.workFactory = workFactory
    enabledIf?.bind(to: isAllowed).disposed(by: disposeBag)
  }

  var inputs: Binder<Input> { Binder(self) { $0.execute($1) } }
  var elements: Observable<Element> { values.asObservable() }
  var errors: Observable<ActionError> { failures.asObservable() }
  var executing: Observable<Bool> { isExecuting.asObservable() }
  var enabled: Observable<Bool> { Observable.combineLatest(isExecuting, isAllowed) { !$0 && $1 } }

  @discardableResult
  func execute(_ input: Input = ()) -> Observable<Element> {
    guard !isExecuting.value, isAllowed.value else {
      failures.accept(.notEnabled)
      return Observable.error(ActionError.notEnabled)
    }
    let result = ReplaySubject<Element>.createUnbounded()
    isExecuting.accept(true)
    Observable(_source: _sourceOf(workFactory(input)))
      .do(
        onError: { [failures] in failures.accept(.underlyingError($0)) },
        onDispose: { [isExecuting] in isExecuting.accept(false) }
      )
      .bind(to: values, result)
      .disposed(by: disposeBag)
    return result
  }
}

/// For buttons and bar items, which hold their action.
extension Reactive {
  var action: CocoaAction? {
    get { _Attachments.of(base).values["action"] }
    nonmutating set { bind(to: newValue, input: ()) }
  }

  func bind(to action: CocoaAction?, input: Any) { bind(to: action) { _ in input } }

  func bind(to action: CocoaAction?, inputTransform: @escaping (Base) -> Any) {
    let bag = DisposeBag()
    _Attachments.of(base).values["action"] = action
    _Attachments.of(base).values["actionBag"] = bag
    guard let action else { return }
    tap.withUnretained(base).map { inputTransform($0.0) }.bind(to: action.inputs).disposed(by: bag)
  }
}
