// What RIBs and its Combine ports share. They differ only in their streams.
import Streams

protocol RouterScope: AnyObject {}
protocol Routing: RouterScope {}
protocol ViewableRouting: Routing {}
protocol LaunchRouting: ViewableRouting {}

protocol ViewControllable: AnyObject {
  var uiviewController: UIViewController { get }
}

extension ViewControllable where Self: UIViewController {
  var uiviewController: UIViewController { self }
}

class Router<InteractorType>: Routing {
  let interactor: InteractorType
  private var _children: [_Child] = []
  private var isLoaded = false

  var children: [Routing] { _children.map { $0.child } }
  var interactable: Interactable { interactor }

  init(interactor: InteractorType) { self.interactor = interactor }

  deinit {
    interactor.deactivate()
    for child in children { detachChild(child) }
  }

  func didLoad() {}

  func load() {
    guard !isLoaded else { return }
    isLoaded = true
    interactor._onActivity = { [weak self] isActive in
      for child in self?.children ?? [] {
        if isActive { child.interactable.activate() } else { child.interactable.deactivate() }
      }
    }
    didLoad()
  }

  func attachChild(_ child: Routing) {
    _children.append(_Child(child))
    child.interactable.activate()
    child.load()
  }

  func detachChild(_ child: Routing) {
    child.interactable.deactivate()
    _children.removeAll { _identical($0.child, child) }
  }
}

class ViewableRouter<InteractorType, ViewControllerType>: Router<InteractorType>, ViewableRouting {
  let viewController: ViewControllerType

  var viewControllable: ViewControllable { viewController }

  init(interactor: InteractorType, viewController: ViewControllerType) {
    self.viewController = viewController
    super.init(interactor: interactor)
  }
}

class LaunchRouter<InteractorType, ViewControllerType>: ViewableRouter<
  InteractorType, ViewControllerType
>, LaunchRouting
{
  func launch(from window: UIWindow) {
    window.rootViewController = viewControllable.uiviewController
    window.makeKeyAndVisible()
    interactable.activate()
    load()
  }

  func launchFromWindow(_ window: UIWindow) { launch(from: window) }
}
