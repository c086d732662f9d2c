// finds: nothing
// reaches: Right
import RxCocoa
import RxSwift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

struct Refusal: Error {}

func values(_ sequence: Observable<Int>, after send: () -> Void = {}) -> [Int] {
  var heard: [Int] = []
  let subscription = sequence.subscribe(onNext: { heard.append($0) })
  send()
  subscription.dispose()
  return heard
}

final class Home: UIViewController {
  override func viewDidAppear(_ animated: Bool) {
    let numbers = Observable.of(1, 1, 2, 3)
    let (left, right) = (PublishSubject<Int>(), BehaviorRelay(value: 10))
    var runs = 0
    let shared = left.asDriver(onErrorJustReturn: 0).map { _ -> Int in
      runs += 1
      return runs
    }
    let single = Single<Int>.create { settle in
      settle(.success(5))
      return Disposables.create()
    }
    let rows: [([Int], [Int])] = [
      (values(numbers.distinctUntilChanged().skip(1).startWith(0)), [0, 2, 3]),
      (values(numbers.flatMap { $0 > 1 ? .just($0) : .empty() }.take(1)), [2]),
      (values(Observable.zip(numbers, numbers.skip(2)) { $0 + $1 }), [3, 4]),
      (values(Observable.of(numbers.takeLast(1), .just(8)).merge()), [3, 8]),
      (values(Observable.error(Refusal()).catchAndReturn(7)), [7]),
      (values(single.map { $0 + 1 }.asObservable().materialize().compactMap { $0.element }), [6]),
      (values(left.withLatestFrom(right)) { left.onNext(1) }, [10]),
      (
        values(Observable.combineLatest([left, right.asObservable()]).map { $0[1] }) {
          left.onNext(1)
        }, [10]
      ),
      (
        values(right.take(until: left)) {
          left.onNext(1)
          right.accept(2)
        }, [10]
      ),
      (values(Driver.merge(shared, shared).asObservable()) { left.onNext(1) }, [1, 1]),
    ]
    for (heard, expected) in rows where heard != expected { return print(heard, expected) }
    present(Right(), animated: true)
  }
}
final class Right: UIViewController {}
