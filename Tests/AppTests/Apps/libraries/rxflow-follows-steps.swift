// finds: nothing
// reaches: Home Detail
import RxCocoa
import RxFlow
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  let coordinator = FlowCoordinator()
  func applicationDidFinishLaunching(_ application: UIApplication) {
    coordinator.coordinate(flow: Root(window: window!))
  }
}

enum Stage: Step { case home, detail }
final class Root: Flow {
  let window: UIWindow
  var root: Presentable { window }
  init(window: UIWindow) { self.window = window }
  func navigate(to step: Step) -> FlowContributors {
    let browsing = Browsing()
    Flows.use(browsing, when: .ready) { [window] in window.rootViewController = $0 }
    return .one(
      flowContributor: .contribute(
        withNextPresentable: browsing, withNextStepper: OneStepper(withSingleStep: Stage.home)))
  }
}
final class Browsing: Flow {
  let stack = UINavigationController()
  var root: Presentable { stack }
  func navigate(to step: Step) -> FlowContributors {
    let screen = step as? Stage == .home ? Home() : Detail()
    stack.pushViewController(screen, animated: true)
    return .one(flowContributor: .contribute(withNext: screen))
  }
}
class Stepping: UIViewController, Stepper { let steps = PublishRelay<Step>() }
final class Home: Stepping {
  override func viewDidLoad() {
    view.addSubview(
      UIButton(
        primaryAction: UIAction(title: "Go") { [unowned self] _ in steps.accept(Stage.detail) }))
  }
}
final class Detail: Stepping {}
