// finds: leaked-coordinator Survey
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

final class Home: UIViewController {
  var surveys: [Survey] = []
  @IBAction func open() {
    let survey = Survey()
    surveys.append(survey)
    survey.start(over: self) { [weak self] in self?.surveys.removeLast() }
  }
}
final class Survey {
  func start(over screen: UIViewController, end: @escaping () -> Void) {
    let question = Question()
    question.end = end
    screen.present(question, animated: true)
  }
}
final class Question: UIViewController {
  var end: () -> Void = {}
  override func viewDidDisappear(_ animated: Bool) { if isMovingFromParent { end() } }
}
