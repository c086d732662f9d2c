// finds: nothing
// reaches: Door Room
import ReactorKit
import RxCocoa
import RxGesture
import RxSwift
import Then
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  override func viewDidLoad() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Open", style: .plain, target: self, action: #selector(open))
  }
  @objc func open() { show(Door().then { $0.reactor = Lock() }, sender: nil) }
}

final class Lock: Reactor {
  enum Action { case turn }
  enum Mutation { case open }
  struct State { @Pulse var opened: Bool? }
  let initialState = State()
  func mutate(action: Action) -> Observable<Mutation> { .concat([.empty(), .just(.open)]) }
  func reduce(state: State, mutation: Mutation) -> State {
    var state = state
    state.opened = true
    return state
  }
}
final class Door: UIViewController, View {
  var disposeBag = DisposeBag()
  func bind(reactor: Lock) {
    view.rx.tapGesture().when(.recognized).map { _ in Reactor.Action.turn }.bind(to: reactor.action)
      .disposed(by: disposeBag)
    reactor.pulse(\.$opened).compactMap { $0 }.bind(with: self) { door, _ in
      door.show(Room(), sender: nil)
    }.disposed(by: disposeBag)
  }
}
final class Room: UIViewController {}
