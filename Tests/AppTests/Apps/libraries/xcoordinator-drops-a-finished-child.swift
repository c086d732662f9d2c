// finds: nothing
// reaches: Home Help
import UIKit
import XCoordinator

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  let router = Main().strongRouter
  func applicationDidFinishLaunching(_ application: UIApplication) {
    router.setRoot(for: window!)
  }
}

enum MainRoute: Route { case home, help }
enum HelpRoute: Route { case start, close }
final class Main: NavigationCoordinator<MainRoute> {
  init() { super.init(initialRoute: .home) }
  override func prepareTransition(for route: MainRoute) -> NavigationTransition {
    switch route {
    case .home:
      let home = Home()
      home.router = unownedRouter
      return .push(home)
    case .help: return .present(HelpFlow())
    }
  }
}
final class HelpFlow: NavigationCoordinator<HelpRoute> {
  init() { super.init(initialRoute: .start) }
  override func prepareTransition(for route: HelpRoute) -> NavigationTransition {
    guard route == .start else { return .dismiss() }
    let help = Help()
    help.router = weakRouter
    return .push(help)
  }
}
final class Home: UIViewController {
  var router: UnownedRouter<MainRoute>!
  override func viewDidLoad() {
    view.addSubview(
      UIButton(primaryAction: UIAction(title: "Help") { [unowned self] _ in router.trigger(.help) })
    )
  }
}
final class Help: UIViewController {
  var router: WeakRouter<HelpRoute>!
  override func viewDidLoad() {
    view.addSubview(
      UIButton(
        primaryAction: UIAction(title: "Close") { [unowned self] _ in router.trigger(.close) }))
  }
}
