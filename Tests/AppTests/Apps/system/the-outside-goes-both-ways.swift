// finds: nothing
// reaches: Seen Stored Signed Allowed Refused Offline Fetched
import CoreData
import UIKit
import UserNotifications

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  func applicationDidFinishLaunching(_ application: UIApplication) {
    window?.rootViewController = UINavigationController(rootViewController: Menu())
    window?.makeKeyAndVisible()
  }
}

final class Menu: UIViewController {
  override func viewDidLoad() {
    offer("Setting") { if UserDefaults.standard.integer(forKey: "runs") > 3 { $0(Seen()) } }
    offer("File") { if !FileManager.default.fileExists(atPath: "/notes") { $0(Stored()) } }
    offer("Keychain") { open in
      var item: CFTypeRef?
      let query = [kSecAttrAccount: "token"] as CFDictionary
      if SecItemCopyMatching(query, &item) == errSecSuccess { open(Signed()) }
    }
    offer("Prompt") { open in
      UNUserNotificationCenter.current().requestAuthorization(options: .alert) { isGranted, _ in
        DispatchQueue.main.async { open(isGranted ? Allowed() : Refused()) }
      }
    }
    offer("Request") { open in
      Task {
        do { _ = try await URLSession.shared.data(from: URL(string: "https://example.com")!) } catch
        { open(Offline()) }
      }
    }
    offer("Store") { open in
      let context = NSPersistentContainer(name: "Notes").viewContext
      if (try? context.fetch(Note.fetchRequest()))?.first?.isPinned == true { open(Fetched()) }
    }
  }

  func offer(_ title: String, _ work: @escaping (@escaping (UIViewController) -> Void) -> Void) {
    let action = UIAction(title: title) { [unowned self] _ in work { self.show($0, sender: nil) } }
    view.addSubview(UIButton(primaryAction: action))
  }
}

final class Note: NSManagedObject { @NSManaged var isPinned: Bool }
final class Seen: UIViewController {}
final class Stored: UIViewController {}
final class Signed: UIViewController {}
final class Allowed: UIViewController {}
final class Refused: UIViewController {}
final class Offline: UIViewController {}
final class Fetched: UIViewController {}
