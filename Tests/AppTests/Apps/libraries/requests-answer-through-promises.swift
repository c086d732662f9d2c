// finds: nothing
// reaches: Welcome Sorry
import Alamofire
import PromiseKit
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Home())
  }
}

struct Account: Decodable { let name: String }
func account() -> Promise<Account> {
  Promise { seal in
    AF.request("https://example.com").validate().responseDecodable(of: Account.self) { response in
      switch response.result {
      case .success(let account): seal.fulfill(account)
      case .failure(let error): seal.reject(error)
      }
    }
  }
}
final class Home: UIViewController {
  override func viewDidLoad() {
    firstly { when(fulfilled: account(), after(seconds: 0.1)) }
      .done { _, _ in self.show(Welcome(), sender: nil) }
      .catch { _ in self.show(Sorry(), sender: nil) }
  }
}
final class Welcome: UIViewController {}
final class Sorry: UIViewController {}
