// finds: nothing
// reaches: Next
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

struct Taps: Publisher {
  typealias Output = Void
  typealias Failure = Never
  let button: UIButton
  func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
    let link = Link(subscriber)
    button.addTarget(link, action: #selector(link.tapped), for: .touchUpInside)
    subscriber.receive(subscription: link)
  }
}
final class Link<S: Subscriber>: Subscription where S.Input == Void {
  var subscriber: S?
  init(_ subscriber: S) { self.subscriber = subscriber }
  func request(_ demand: Subscribers.Demand) {}
  func cancel() { subscriber = nil }
  @objc func tapped() { _ = subscriber?.receive(()) }
}
final class Home: UIViewController {
  var subscription: AnyCancellable?
  override func viewDidLoad() {
    let button = UIButton()
    view.addSubview(button)
    subscription = Taps(button: button).sink { [weak self] in self?.show(Next(), sender: nil) }
  }
}
final class Next: UIViewController {}
