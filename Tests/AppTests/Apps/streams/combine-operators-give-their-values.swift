// finds: nothing
// reaches: Right
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

struct Refusal: Error {}
final class Counter: ObservableObject { @Published var count = 0 }

func values<P: Publisher>(_ publisher: P, after send: () -> Void = {}) -> [P.Output] {
  var heard: [P.Output] = []
  let subscription = publisher.sink(receiveCompletion: { _ in }, receiveValue: { heard.append($0) })
  send()
  subscription.cancel()
  return heard
}

final class Home: UIViewController {
  override func viewDidAppear(_ animated: Bool) {
    let numbers = [1, 1, 2, 3].publisher
    let (left, right) = (PassthroughSubject<Int, Never>(), CurrentValueSubject<Int, Never>(10))
    let counter = Counter()
    let rows: [([Int], [Int])] = [
      (values(numbers.removeDuplicates().map { $0 * 2 }.filter { $0 > 2 }), [4, 6]),
      (values(numbers.dropFirst().prefix(2).scan(0, +)), [1, 3]),
      (values(numbers.zip(numbers.dropFirst(2)).map { $0 + $1 }), [3, 4]),
      (values(Just(1).combineLatest(Just(2), Just(3)) { $0 + $1 + $2 }), [6]),
      (values(numbers.collect().map(\.count).prepend(0)), [0, 4]),
      (values(numbers.flatMap { Just($0 + 1) }.last()), [4]),
      (values(Fail<Int, Refusal>(error: Refusal()).catch { _ in Just(7) }), [7]),
      (values(Future<Int, Never> { $0(.success(5)) }), [5]),
      (
        values(left.combineLatest(right, +)) {
          left.send(1)
          right.value = 20
        }, [11, 21]
      ),
      (values(Publishers.Merge(left, right)) { left.send(2) }, [20, 2]),
      (
        values(left.map { _ in right }.switchToLatest()) {
          left.send(0)
          left.send(0)
          right.send(3)
        }, [20, 20, 3]
      ),
      (values(counter.$count.map { $0 - counter.count }) { counter.count = 4 }, [0, 4]),
      (values(counter.objectWillChange.map { counter.count }) { counter.count = 9 }, [4]),
    ]
    for (heard, expected) in rows where heard != expected { return print(heard, expected) }
    present(Right(), animated: true)
  }
}
final class Right: UIViewController {}
