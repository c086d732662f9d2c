// Generated from Scenarios by Sources/Embedding/embed. Do not edit.
// swift-format-ignore-file

package enum EmbeddedScenarios {
  /// The text of each file, by its path inside the folder.
  package static let files: [String: String] = [
    "README.md": #"""
# The classic stories

Each file models one mistake that apps with coordinators make, beside its fix. In all of them the
flag `fixed` chooses between the two, and scenarios show both.

```sh
flowsim Scenarios/back-button.flow                           # tap through the mistake
flowsim Scenarios/back-button.flow --set fixed=true          # and through the fix
flowsim explore Scenarios/back-button.flow                   # let flowsim find the mistake
flowsim explore Scenarios/back-button.flow --set fixed=true  # and find nothing in the fix
flowsim run Scenarios                                        # replay every scenario
```

They are also built in: at the prompt, `example back-button` opens one, and `launch fixed=true`
switches to its fix. Where you see `coordinator Shop when fixed { … }`, that is `Shop` again with
only the members that the fix changes.

| File | The mistake | The fix |
|---|---|---|
| [app/app.flow](app/app.flow) | A whole app, in which a back swipe leaks signup | The stack owns signup |
| [back-button.flow](back-button.flow) | Back and the swipe leave a child coordinator behind | A wrapper owns it by its first screen |
| [back-menu.flow](back-menu.flow) | The stack's delegate asks which screen was popped | It asks which are still there |
| [delegate-slot.flow](delegate-slot.flow) | A child takes the delegate slot from its parent | It reports its end, and the parent takes the slot back |
| [cancelled-swipe.flow](cancelled-swipe.flow) | Cleaning up in `viewWillDisappear` | Waiting for `viewDidDisappear` |
| [custom-back-button.flow](custom-back-button.flow) | A custom back button costs the swipe | The system's button |
| [double-order.flow](double-order.flow) | A leaked coordinator and its successor both place the order | No leak |
| [signup-order.flow](signup-order.flow) | A screen creates the account, and an A/B test moves it | The coordinator calls the service |
| [confirm-delete.flow](confirm-delete.flow) | A screen deletes the draft before the alert asks | The coordinator deletes it |
| [adopt-from-root.flow](adopt-from-root.flow) | An old screen and its new coordinator both push | Moving each action whole |
| [adopt-in-the-middle.flow](adopt-in-the-middle.flow) | Nobody holds the coordinator, so its buttons do nothing | Its screen holds it, or a static variable |
| [behaviours.flow](behaviours.flow) | Each screen does its own analytics, loading and errors | Invisible child screens |
| [reader.flow](reader.flow) | List, detail and reader push each other | One coordinator |
| [closures.flow](closures.flow) | A screen's closure holds its coordinator | A weak delegate, or `[weak self]` |
| [view-closure.flow](view-closure.flow) | A view's closure holds its screen | `[weak self]` |
| [injection.flow](injection.flow) | Services pass through screens that never use them | The coordinator injects them |

## Apps in Swift

`flowsim explore Scenarios/apps/Shop` runs a small UIKit app, and finds the closure that keeps its
payment screen. [Checking an app](../docs/apps.md) goes through it.

`flowsim explore Scenarios/apps/Recipes` runs a small SwiftUI app with a router, and finds the sheet
that does not get it. See [SwiftUI](../docs/swiftui.md).

## The whole app

| File in `app/` | What it shows |
|---|---|
| [app.flow](app/app.flow) | The root: logging in before posting, logging out, a deep link |
| [home.flow](app/home.flow) | Tabs on a phone and a split view on a pad, by swapping one coordinator |
| [feed.flow](app/feed.flow), [settings.flow](app/settings.flow) | Flows that fill whichever stack they are given |
| [auth.flow](app/auth.flow) | Logging in, with the planted mistake and its fix |
| [signup.flow](app/signup.flow) | Two orders behind an A/B flag, and a branch when the email has an account |
| [share-extension.flow](app/share-extension.flow) | The login flow reused alone |
| [composer.flow](app/composer.flow), [shared.flow](app/shared.flow) | What the app and the extension share |

"""#,
    "adopt-from-root.flow": #"""
// Adopting coordinators in an old app, from the root
//
// Put one coordinator above the first screen, and move that screen's navigation into it, one action
// at a time. Screens further in go on pushing each other until their turn comes.

flag fixed = false

screen Feed {
  action openPost, openProfile
  // Not moved yet, which does no harm.
  on openPost { push Post }
  on openProfile {
    // The mistake: the call to the delegate was added, and the old segue was left in.
    if !fixed { push Profile }
    send openProfile
  }
}
screen Post {
  action openComments
  on openComments { push Comments }
}
screen Comments
screen Profile

@main coordinator App {
  stack main
  start { push Feed; root main }
  on Feed.openProfile { push Profile }
}

// A rule like this one guards the move.
always alive(Profile) <= 1

scenario "The old screens work as they did" for each fixed {
  tap openPost
  tap openComments
  expect stack [Feed, Post, Comments]
}

scenario "Mistake: both the screen and the coordinator push" {
  tap openProfile
  expect stack [Feed, Profile, Profile]
  expect finding broken-rule
}

scenario "Fix: only the coordinator does" {
  launch fixed=true
  tap openProfile
  expect stack [Feed, Profile]
}

"""#,
    "adopt-in-the-middle.flow": #"""
// A coordinator that nobody holds, deep in an old app
//
// A new flow can have a coordinator even if nothing above it has. It then has no parent to hold it,
// and its screens hold it only weakly.

flag fixed = false

screen Settings {
  action changePassword, getHelp
  on changePassword {
    if fixed {
      // One fix: its first screen holds it, so the two go together.
      start Password owned by screen
    } else {
      // The mistake: a local variable, gone at the end of the method.
      start Password owned by nobody
    }
  }
  on getHelp {
    // Another fix: a static variable. Someone has to clear it.
    if fixed { start Support owned by app } else { start Support owned by nobody }
  }
}
screen OldPassword { action next }
screen NewPassword
screen Topics { action contactUs }
screen Message

// Stands for the app delegate.
@main coordinator App {
  stack main
  start { push Settings; root main }
}

coordinator Password {
  start { push OldPassword }
  on OldPassword.next { push NewPassword }
}

coordinator Support {
  start { push Topics }
  on Topics.contactUs { present Message }
  on Topics.didDisappear { if leaving { release self } }
}

scenario "Mistake: the screen appears, but its buttons do nothing" {
  tap changePassword
  expect tree App
  expect finding lost-delegate OldPassword
  tap next
  expect top == OldPassword
}

scenario "Fix: a coordinator that its first screen holds" {
  launch fixed=true
  tap changePassword
  tap next
  expect top == NewPassword
  back to Settings
  expect tree App
}

scenario "Fix: a coordinator in a static variable" {
  launch fixed=true
  tap getHelp
  tap contactUs
  expect top == Message
  swipe down
  back
  expect tree App
}

"""#,
    "app/app.flow": #"""
// A whole app, with one planted leak
//
// To see it: tap compose, tap signUp, swipe back.
// Then `launch fixed=true`, and do the same. The mistake and its fix are in auth.flow.

import "auth.flow"
import "composer.flow"
import "home.flow"

link article(id: 1...2)

@main coordinator App {
  // A property holds one Home, so starting another frees the last.
  start { start Home owned by property }

  // Anyone may read, but posting needs an account.
  on Home.wantsToPost {
    if signedIn { present Composer } else { start Auth; present Auth.nav }
  }
  on Auth.succeeded {
    release Auth
    dismiss then { present Composer }
  }
  on Auth.cancelled { closeModals() }
  on didDismiss {
    if has(Auth) { release Auth }
  }

  on Composer.publish { call posts.publish; dismiss }
  on Composer.cancel { dismiss }

  on Home.loggedOut { start Home owned by property }

  // A link can arrive at any moment, so first clear the way.
  on link article(id) {
    closeModals()
    Home.showArticle(id)
  }

  func closeModals() {
    if has(Auth) { release Auth }
    dismiss all
  }
}

always signedIn || !mounted(Composer)
always possible top == Timeline

steps openSignup {
  tap compose
  tap signUp
}

scenario "Mistake: swiping back out of signup leaks its coordinator" {
  do openSignup
  swipe back
  expect stack [Login]
  expect finding leaked-coordinator Signup
}

scenario "Fix: Signup goes with its first screen" {
  launch fixed=true
  do openSignup
  swipe back
  expect tree App(Home(Feed, Settings), Auth)
}

scenario "Posting asks for a login, and then carries on" for each idiom {
  tap compose
  tap logIn
  respond accounts.logIn wrongPassword
  tap tryAgain
  tap logIn
  respond accounts.logIn ok
  expect top == Composer && alive(Auth) == 0
  tap publish
  expect top == Timeline && calls(posts.publish) == 1
}

scenario "Swiping the login away frees it" {
  tap compose
  swipe down
  expect tree App(Home(Feed, Settings))
}

scenario "Both orders of signup create one account" for each profileFirst {
  do openSignup
  if profileFirst { tap Profile.next }
  tap Email.next
  respond accounts.lookUp free
  if !profileFirst { tap Profile.next }
  expect top == Composer && calls(accounts.create) == 1
}

scenario "An email that has an account leads back to the login" for each fixed {
  do openSignup
  tap next
  respond accounts.lookUp taken
  tap logInInstead
  expect stack [Login]
  expect alive(Signup) == 0 && calls(accounts.create) == 0
}

scenario "A phone has tabs, and each keeps its place" {
  tap read(1)
  tab settings
  expect top == Preferences
  tab feed
  expect stack [Timeline, Article]
}

scenario "A pad shows the same flows beside a sidebar" {
  launch pad
  expect visible(Sidebar) && visible(Timeline)
  tap showSettings
  expect tree App(Home(Settings))
  expect visible(Sidebar) && visible(Preferences)
}

scenario "Logging out starts afresh" for each idiom {
  launch signedIn=true
  if idiom == .pad { tap showSettings } else { tab settings }
  tap logOut
  tap confirm
  expect top == Timeline && !signedIn
  expect alive(Home) == 1
}

scenario "A link closes the login and shows its article" for each idiom {
  do openSignup
  open article(2)
  expect stack [Timeline, Article]
  expect alive(Auth) == 0 && alive(Signup) == 0
}

scenario "A link can launch the app" for each idiom {
  launch open article(1)
  expect stack [Timeline, Article]
}

"""#,
    "app/auth.flow": #"""
// Logging in. It fills its own stack, and leaves showing it to whoever starts it.

import "shared.flow"
import "signup.flow"

screen Login {
  action logIn, signUp, cancel when pending(accounts.logIn) == 0
  disable swipe down when pending(accounts.logIn) > 0
}
alert WrongPassword { action tryAgain }

coordinator Auth {
  needs accounts
  stack nav
  event succeeded, cancelled

  start { push Login }
  on Login.cancel { send cancelled }
  on Login.logIn {
    call accounts.logIn {
      ok { succeed() }
      wrongPassword { present WrongPassword }
    }
  }
  on Signup.finished { succeed() }
  func succeed() { signedIn = true; send succeeded }

  // The planted mistake: Signup is released when it asks to be, but not when the user goes back.
  on Login.signUp { start Signup }
  on Signup.wantsLogin { pop to Login; release Signup }
}

// Its fix: the stack owns Signup for as long as Signup's first screen is there.
coordinator Auth when fixed {
  on Login.signUp { start Signup owned by stack }
  on Signup.wantsLogin { pop to Login }
}

"""#,
    "app/composer.flow": #"""
// Writing a post, in the app and in its share extension

screen Composer { action publish, cancel }

"""#,
    "app/feed.flow": #"""
// Reading. It fills whichever stack it is given: a tab, or a column.

screen Timeline { action compose, read(id: 1...2) }
screen Article(id: 1...2)

coordinator Feed {
  event wantsToPost

  start { replace Timeline instantly }
  on Timeline.compose { send wantsToPost }
  on Timeline.read(id) { show(id) }

  func show(id: 1...2) {
    pop to Timeline instantly
    push Article(id)
  }
}

"""#,
    "app/home.flow": #"""
// The one coordinator that differs between a phone and a pad

import "feed.flow"
import "settings.flow"

coordinator Home {
  stack feed, settings
  event wantsToPost, loggedOut

  start {
    start Feed on feed
    start Settings on settings
    root tabs(feed, settings)
  }
  func showArticle(id: 1...2) { select feed; Feed.show(id) }

  on Feed.wantsToPost { send wantsToPost }
  on Settings.loggedOut { send loggedOut }
}

screen Sidebar { action showFeed, showSettings }

coordinator Home for pad {
  stack sidebar, detail

  start {
    push Sidebar
    openFeed()
    root split(sidebar, detail)
  }
  func showArticle(id: 1...2) { openFeed(); Feed.show(id) }

  on Sidebar.showFeed { openFeed() }
  on Sidebar.showSettings { release all; start Settings on detail }
  func openFeed() { release all; start Feed on detail }
}

"""#,
    "app/settings.flow": #"""
// Settings, and logging out

import "shared.flow"

screen Preferences {
  action about
  action logOut when signedIn
}
screen About
actionSheet ConfirmLogOut { action confirm, cancel }

coordinator Settings {
  needs accounts
  event loggedOut

  start { replace Preferences instantly }
  on Preferences.about { push About }
  // Without an anchor, an action sheet crashes a pad.
  on Preferences.logOut { present ConfirmLogOut anchored }
  on ConfirmLogOut.confirm {
    call accounts.logOut
    signedIn = false
    send loggedOut
  }
}

"""#,
    "app/share-extension.flow": #"""
// The login flow reused alone, in a share extension
//
// Auth knows nothing of the app around it. The app shows it in a sheet; here it is the root.

import "auth.flow"
import "composer.flow"

service hostApp { closeExtension }

screen Closed

@main coordinator ShareExtension {
  start {
    if signedIn { root Composer } else { start Auth; root Auth.nav }
  }
  on Auth.succeeded { release Auth; root Composer }
  on Auth.cancelled { release Auth; close() }
  on Composer.publish { call posts.publish; close() }
  on Composer.cancel { close() }

  func close() { call hostApp.closeExtension; root Closed }
}

// An extension is meant to end.
allow dead-end Closed

scenario "Sharing asks for a login first" {
  expect tree ShareExtension(Auth)
  tap logIn
  respond accounts.logIn ok
  expect tree ShareExtension
  tap publish
  expect trace [posts.publish, hostApp.closeExtension]
}

scenario "Someone who is logged in goes straight to the post" {
  launch signedIn=true
  expect top == Composer
}

"""#,
    "app/shared.flow": #"""
// The flags, state and services that all the flows share

// Turns the planted mistake in auth.flow into its fix.
flag fixed = false
// An A/B test of the order of signup.
flag profileFirst = false

var signedIn = false

service accounts {
  logIn -> ok | wrongPassword
  lookUp -> free | taken
  create
  logOut
}
service posts { publish }

"""#,
    "app/signup.flow": #"""
// Signing up, in either order. Neither screen knows which comes first.

import "shared.flow"

screen Email {
  action next when pending(accounts.lookUp) == 0
  disable back when pending(accounts.lookUp) > 0
}
screen Profile { action next }
alert EmailTaken { action logInInstead, tryAnother }

coordinator Signup {
  needs accounts
  event finished, wantsLogin

  start {
    if profileFirst { push Profile } else { push Email }
  }
  on Email.next {
    call accounts.lookUp {
      free {
        if profileFirst { finish() } else { push Profile }
      }
      taken { present EmailTaken }
    }
  }
  on Profile.next {
    if profileFirst { push Email } else { finish() }
  }
  on EmailTaken.logInInstead { send wantsLogin }

  func finish() { call accounts.create; send finished }
}

"""#,
    "apps/Recipes/RecipesApp.swift": #"""
import SwiftUI

@main
struct RecipesApp: App {
  @State private var router = Router()

  var body: some Scene {
    WindowGroup {
      NavigationStack(path: $router.path) {
        RecipeList()
          .navigationDestination(for: Route.self) { route in
            switch route {
            case .recipe(let name): RecipeView(name: name)
            case .cooking: CookingView()
            }
          }
      }
      .environment(router)
      // The bug: this sheet is attached outside the line above, so it does not get the router.
      .sheet(isPresented: $router.showsShoppingList) { ShoppingList() }
    }
  }
}

"""#,
    "apps/Recipes/Router.swift": #"""
import Observation

enum Route: Hashable {
  case recipe(String)
  case cooking
}

@Observable
final class Router {
  var path: [Route] = []
  var showsShoppingList = false

  func show(_ route: Route) { path.append(route) }

  func goHome() {
    showsShoppingList = false
    path.removeAll()
  }
}

"""#,
    "apps/Recipes/Screens.swift": #"""
import SwiftUI

struct RecipeList: View {
  var body: some View {
    List(["Soup", "Bread"], id: \.self) { name in
      NavigationLink(name, value: Route.recipe(name))
    }
  }
}

struct RecipeView: View {
  @Environment(Router.self) private var router
  let name: String

  var body: some View {
    Text(name)
    Button("Cook") { router.show(.cooking) }
    Button("Shop") { router.showsShoppingList = true }
  }
}

struct CookingView: View {
  @Environment(Router.self) private var router

  var body: some View {
    Button("Finish") { router.goHome() }
  }
}

struct ShoppingList: View {
  @Environment(Router.self) private var router

  var body: some View {
    Button("All bought") { router.goHome() }
  }
}

"""#,
    "apps/Shop/AppDelegate.swift": #"""
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  private let shop = ShopCoordinator()

  func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = shop.stack
    shop.start()
    window?.makeKeyAndVisible()
    return true
  }
}

"""#,
    "apps/Shop/CatalogViewController.swift": #"""
import UIKit

final class CatalogViewController: UITableViewController {
  var onSelect: ((String) -> Void)?
  private let products = ["Teapot"]

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    products.count
  }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
    -> UITableViewCell
  {
    let cell = UITableViewCell()
    cell.textLabel?.text = products[indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    onSelect?(products[indexPath.row])
  }
}

"""#,
    "apps/Shop/PaymentViewController.swift": #"""
import UIKit

final class PaymentViewController: UIViewController {
  private let model = PaymentModel()

  override func viewDidLoad() {
    super.viewDidLoad()
    // The mistake: the model is the screen's, and this closure holds the screen.
    model.onPaid = { self.navigationController?.popToRootViewController(animated: true) }
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Pay", style: .done, target: self, action: #selector(payTapped))
  }

  @objc private func payTapped() { model.pay() }
}

final class PaymentModel {
  var onPaid: (() -> Void)?

  func pay() {
    guard let url = URL(string: "https://shop.example/pay") else { return }
    URLSession.shared.dataTask(with: url) { [weak self] _, _, error in
      DispatchQueue.main.async { if error == nil { self?.onPaid?() } }
    }.resume()
  }
}

"""#,
    "apps/Shop/ProductViewController.swift": #"""
import UIKit

final class ProductViewController: UIViewController {
  var onBuy: (() -> Void)?

  override func viewDidLoad() {
    super.viewDidLoad()
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Buy", style: .plain, target: self, action: #selector(buyTapped))
  }

  @objc private func buyTapped() { onBuy?() }
}

"""#,
    "apps/Shop/ShopCoordinator.swift": #"""
import UIKit

final class ShopCoordinator {
  let stack = UINavigationController()

  func start() {
    let catalog = CatalogViewController()
    catalog.onSelect = { [weak self] product in self?.show(product) }
    stack.pushViewController(catalog, animated: false)
  }

  private func show(_ product: String) {
    let screen = ProductViewController()
    screen.title = product
    screen.onBuy = { [weak self] in self?.checkOut() }
    stack.pushViewController(screen, animated: true)
  }

  private func checkOut() {
    if UserDefaults.standard.bool(forKey: "isSignedIn") {
      stack.pushViewController(PaymentViewController(), animated: true)
    } else {
      stack.present(SignInViewController(), animated: true)
    }
  }
}

"""#,
    "apps/Shop/SignInViewController.swift": #"""
import UIKit

final class SignInViewController: UIViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    let signIn = UIAction(title: "Sign In") { [weak self] _ in
      UserDefaults.standard.set(true, forKey: "isSignedIn")
      self?.dismiss(animated: true)
    }
    view.addSubview(UIButton(primaryAction: signIn))
  }
}

"""#,
    "back-button.flow": #"""
// Back leaves a child coordinator behind
//
// Shop keeps Checkout among its children until Checkout says that it has finished. The back button
// and the back swipe belong to the navigation controller, which tells neither of them.

flag fixed = false

screen Cart { action checkOut }
screen Address { action next }
screen Payment { action pay }

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
  // The mistake: this is the only way out that Shop knows of.
  on Checkout.finished { pop to Cart; release Checkout }
}

// The fix: a wrapper around the navigation controller owns each coordinator for as long as its
// first screen is on the stack, however that screen leaves. back-menu.flow has another fix.
coordinator Shop when fixed {
  on Cart.checkOut { start Checkout owned by stack }
  on Checkout.finished { pop to Cart }
}

coordinator Checkout {
  event finished
  start { push Address }
  on Address.next { push Payment }
  on Payment.pay { send finished }
}

scenario "Paying frees Checkout, so the mistake is easy to miss" for each fixed {
  tap checkOut
  tap next
  tap pay
  expect tree Shop
}

scenario "Mistake: the back button leaves Checkout behind" {
  tap checkOut
  back
  expect stack [Cart]
  expect finding leaked-coordinator Checkout
}

scenario "Mistake: so does the swipe" {
  tap checkOut
  swipe back
  expect finding leaked-coordinator Checkout
}

scenario "Fix: Checkout goes when its first screen does, and no sooner" {
  launch fixed=true
  tap checkOut
  swipe back cancel
  expect tree Shop(Checkout)
  swipe back
  expect tree Shop
  tap checkOut
  tap next
  back to Cart
  expect tree Shop
}

"""#,
    "back-menu.flow": #"""
// The stack's delegate misses a jump by the back menu
//
// A second cure for back-button.flow: Shop becomes the navigation controller's delegate, and in
// didShow asks the transition which screen it came from. That is one screen, the former top. A long
// press on Back can remove several.

flag fixed = false

screen Cart { action checkOut }
screen Address { action next }
screen Payment

@main coordinator Shop {
  stack main
  start { watch; push Cart; root main }
  on Cart.checkOut { start Checkout }
}

// The mistake: asking which screen was popped.
coordinator Shop when !fixed {
  on didPop Address { release Checkout }
}

// The fix: asking whether the flow's first screen is still there.
coordinator Shop when fixed {
  on didShow {
    if has(Checkout) && !contains(Address) { release Checkout }
  }
}

coordinator Checkout {
  start { push Address }
  on Address.next { push Payment }
}

scenario "Going back one screen at a time frees Checkout" for each fixed {
  tap checkOut
  tap next
  back
  swipe back cancel
  expect tree Shop(Checkout)
  swipe back
  expect tree Shop
}

scenario "Mistake: the back menu jumps over Address" {
  tap checkOut
  tap next
  back to Cart
  expect finding leaked-coordinator Checkout
}

scenario "Fix: the jump frees Checkout too" {
  launch fixed=true
  tap checkOut
  tap next
  back to Cart
  expect tree Shop
}

"""#,
    "behaviours.flow": #"""
// Behaviours as invisible child screens
//
// A child view controller gets its host's appearance callbacks, even with nothing to draw. So a job
// that many screens share can be written once, with care, and embedded wherever it is needed.

flag fixed = false

service analytics { screenView }
service api { fetch -> ok | failed }

screen Camera { action close }
alert Failure { action ok }

// The mistake: each screen does these jobs itself, in a hurry. This one counts only its first
// showing, and presents its error whatever is on screen by then.
screen MassiveFeed {
  action takePhoto
  on didLoad {
    call analytics.screenView
    call api.fetch { failed { present Failure } }
  }
}

// The fix: three behaviours, and a screen that only joins them up.
screen Feed {
  action takePhoto
  on didLoad { embed Tracker; embed Loader; embed ErrorPresenter }
  on Loader.failed { ErrorPresenter.show() }
}

screen Tracker {
  on didAppear { call analytics.screenView }
}

screen Loader {
  event failed
  on didLoad {
    call api.fetch { failed { send failed } }
  }
}

screen ErrorPresenter {
  var isOnView = false
  var hasError = false
  func show() { hasError = true; presentIfReady() }
  on didAppear { isOnView = true; presentIfReady() }
  on willDisappear { isOnView = false }
  func presentIfReady() {
    if hasError && isOnView { hasError = false; present Failure }
  }
}

@main coordinator App {
  stack main
  start {
    if fixed { push Feed } else { push MassiveFeed }
    root main
  }
  on MassiveFeed.takePhoto { present Camera as fullScreen }
  on Feed.takePhoto { present Camera as fullScreen }
  on Camera.close { dismiss }
}

scenario "Mistake: an error is lost, and a second showing is not counted" {
  tap takePhoto
  respond api.fetch failed
  expect finding not-in-window Failure
  tap close
  expect top == MassiveFeed && calls(analytics.screenView) == 1
}

scenario "Fix: the error waits for its screen, and both showings count" {
  launch fixed=true
  tap takePhoto
  respond api.fetch failed
  tap close
  expect top == Failure && calls(analytics.screenView) == 2
}

"""#,
    "cancelled-swipe.flow": #"""
// A cancelled swipe frees a coordinator too soon
//
// A third cure for back-button.flow: the screen says when it is being popped. But viewWillDisappear
// comes as soon as a back swipe starts, with isMovingFromParent already true, and the user may still
// let go.

flag fixed = false

screen Cart { action checkOut }
screen Address { action pickContact }
screen Contacts

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
  on Checkout.finished { release Checkout }
}

coordinator Checkout {
  event finished
  start { push Address }
  on Address.pickContact { present Contacts }
}

// The mistake: a "will" is no promise.
coordinator Checkout when !fixed {
  on Address.willDisappear { if leaving { send finished } }
}

// The fix: wait until it has happened. This is enough only while Checkout pushes nothing more,
// since a covered screen gets no appearance callback when the back menu removes it.
coordinator Checkout when fixed {
  on Address.didDisappear { if leaving { send finished } }
}

scenario "A whole swipe frees Checkout" for each fixed {
  tap checkOut
  swipe back
  expect tree Shop
}

scenario "Mistake: half a swipe frees it too, and the buttons go dead" {
  tap checkOut
  swipe back cancel
  expect stack [Cart, Address]
  expect finding lost-delegate Address
}

scenario "Fix: half a swipe changes nothing" {
  launch fixed=true
  tap checkOut
  swipe back cancel
  tap pickContact
  expect top == Contacts
}

"""#,
    "closures.flow": #"""
// Closures against delegates: who holds whom
//
// A screen can report through a delegate or through closures, and the flow is the same. The
// difference is the default: a delegate is declared weak once, while each closure holds self
// strongly unless it says otherwise.

flag fixed = false

screen Results { action filter }

// The mistake: form.onApply = { self.finish() }
screen ClosureForm {
  strong delegate
  action apply
}

// The fix: weak var delegate, or [weak self] in every closure.
screen DelegateForm { action apply }

@main coordinator Search {
  stack main
  start { push Results; root main }
  on Results.filter { start Filters; present Filters.nav }
  on Filters.finished { dismiss; release Filters }
  on didDismiss { release Filters }
}

// It holds its stack, and the stack holds the form.
coordinator Filters {
  stack nav
  event finished
  start {
    if fixed { push DelegateForm } else { push ClosureForm }
  }
  on ClosureForm.apply { send finished }
  on DelegateForm.apply { send finished }
}

scenario "Mistake: Search lets go, but the form and its coordinator hold each other" {
  tap filter
  tap apply
  expect finding retain-cycle Filters
  expect alive(ClosureForm) == 1
}

scenario "Fix: both are freed" {
  launch fixed=true
  tap filter
  tap apply
  expect trace [Filters.deinit, DelegateForm.deinit]
}

"""#,
    "confirm-delete.flow": #"""
// An alert confirms before a draft is deleted
//
// The editor deletes its own draft and then tells its coordinator. When someone adds "Are you
// sure?" to the flow, the question comes after the deed.

flag fixed = false

var hasDraft = false

service drafts { delete }

screen Inbox { action write }
screen Editor {
  action discard
  on discard {
    // The mistake: the screen changes the model.
    if !fixed { call drafts.delete; hasDraft = false }
    send discard
  }
}
alert AreYouSure { action delete, keepWriting }

@main coordinator Mail {
  stack main
  start { push Inbox; root main }
  on Inbox.write { hasDraft = true; push Editor }
  on Editor.discard { present AreYouSure }
  on AreYouSure.delete { pop }
}

// The fix: the coordinator changes it, so it can put any step before that.
coordinator Mail when fixed {
  on AreYouSure.delete { call drafts.delete; hasDraft = false; pop }
}

always hasDraft || !mounted(Editor)

scenario "Mistake: the draft is gone before the user has answered" {
  tap write
  tap discard
  expect finding broken-rule
  tap keepWriting
  expect top == Editor && calls(drafts.delete) == 1
}

scenario "Fix: it is deleted only on a yes" {
  launch fixed=true
  tap write
  tap discard
  tap keepWriting
  expect calls(drafts.delete) == 0
  tap discard
  tap delete
  expect top == Inbox && calls(drafts.delete) == 1
}

"""#,
    "custom-back-button.flow": #"""
// A custom back button costs the swipe
//
// The quickest cure for back-button.flow is a left bar button that tells the coordinator. Nothing
// leaks, but only because replacing the system's button also takes away its menu and the back swipe.

flag fixed = false

screen Cart { action checkOut }

// The mistake: navigationItem.leftBarButtonItem = …
screen Address {
  action goBack when !fixed
  disable back when !fixed
}

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
  on Checkout.cancelled { pop; release Checkout }
}

// The fix: keep the system's button, and let the stack own the coordinator.
coordinator Shop when fixed {
  on Cart.checkOut { start Checkout owned by stack }
}

coordinator Checkout {
  event cancelled
  start { push Address }
  on Address.goBack { send cancelled }
}

scenario "Mistake: the button frees Checkout, but the swipe is gone" {
  tap checkOut
  expect refused swipe back
  tap goBack
  expect tree Shop
}

scenario "Fix: the swipe works, and frees Checkout" {
  launch fixed=true
  tap checkOut
  swipe back
  expect tree Shop
}

"""#,
    "delegate-slot.flow": #"""
// A child takes the stack's one delegate slot
//
// Shop watches its stack to free its children, as in back-menu.flow. Then Checkout wants to count
// the steps that people see, and makes itself the delegate. There is one slot, and the last writer
// wins: Shop hears nothing from then on.

flag fixed = false

service analytics { stepShown }

screen Cart { action checkOut, help }
screen Address
screen Questions

@main coordinator Shop {
  stack main
  start { watch; push Cart; root main }
  on Cart.checkOut { start Checkout }
  on Cart.help { start Help }
  on didShow {
    if has(Checkout) && !contains(Address) { release Checkout }
    if has(Help) && !contains(Questions) { release Help }
  }
  // Half of the fix: the slot is weak, so it empties when Checkout goes. Take it back.
  on Checkout.finished { release Checkout; watch }
}

coordinator Checkout {
  event finished
  start { watch; push Address }
  // The mistake: taking the slot, but not the duty that came with it.
  on didShow { call analytics.stepShown }
}

// The other half: whoever has the slot reports its own end.
coordinator Checkout when fixed {
  on didShow {
    if contains(Address) { call analytics.stepShown } else { send finished }
  }
}

coordinator Help {
  start { push Questions }
}

scenario "Shop frees a child that leaves the slot alone" for each fixed {
  tap help
  back
  expect tree Shop
}

scenario "Mistake: Checkout leaks, and so does every flow after it" {
  tap checkOut
  back
  expect finding leaked-coordinator Checkout
  tap help
  back
  expect finding leaked-coordinator Help
}

scenario "Fix: Checkout reports its end, and Shop watches again" {
  launch fixed=true
  tap checkOut
  back
  expect calls(analytics.stepShown) == 1
  tap help
  back
  expect tree Shop
}

"""#,
    "double-order.flow": #"""
// A leaked coordinator and its successor both react
//
// A leak costs more than memory. Checkout waits for the bank's app to approve the payment. One that
// was left behind by the back button is still waiting, beside the one that took its place.

flag fixed = false

service orders { place }
external notification paymentApproved

screen Cart { action checkOut }
screen Payment
screen Receipt

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  // The mistake: nothing releases it.
  on Cart.checkOut { start Checkout }
}

// The fix is that of the leak. A guard inside Checkout can't help, as each one has its own.
coordinator Shop when fixed {
  on Cart.checkOut { start Checkout owned by stack }
}

coordinator Checkout {
  var hasOrdered = false
  start { push Payment }
  on notification paymentApproved {
    if hasOrdered { return }
    hasOrdered = true
    call orders.place
    push Receipt
  }
}

scenario "Mistake: one payment places two orders" {
  tap checkOut
  back
  expect finding leaked-coordinator Checkout
  tap checkOut
  expect finding duplicate-coordinator Checkout
  post paymentApproved
  expect calls(orders.place) == 2
  expect stack [Cart, Payment, Receipt, Receipt]
}

scenario "Fix: only the Checkout on screen hears of it" {
  launch fixed=true
  tap checkOut
  back
  tap checkOut
  post paymentApproved
  expect calls(orders.place) == 1
  expect stack [Cart, Payment, Receipt]
}

"""#,
    "injection.flow": #"""
// Services passed down, against services injected
//
// A screen that creates the next must be given all that the next one needs, and the one after that.
// Nothing goes wrong at run time; the cost is in every initializer and every test on the way.
// `flowsim check --advice` points out the screens that only pass a service on.

flag fixed = false

service library { load }
service player { play }

// The mistake: two screens carry the player, and neither plays anything.
screen OldAlbums {
  needs library, player
  action select
  on didLoad { call library.load }
  on select { push OldAlbum }
}
screen OldAlbum {
  needs player
  action select
  on select { push OldSong }
}
screen OldSong {
  needs player
  on didAppear { call player.play }
}

@main coordinator Music {
  stack main
  start { push OldAlbums; root main }
}

// The fix: the coordinator creates every screen, and gives each only what it uses.
screen Albums {
  needs library
  action select
  on didLoad { call library.load }
}
screen Album { action select }
screen Song {
  needs player
  on didAppear { call player.play }
}

coordinator Music when fixed {
  start { push Albums; root main }
  on Albums.select { push Album }
  on Album.select { push Song }
}

scenario "Mistake: the player goes through two screens to reach the one that uses it" {
  tap select
  expect calls(player.play) == 0
  tap select
  expect stack [OldAlbums, OldAlbum, OldSong]
  expect calls(player.play) == 1
}

scenario "Fix: it goes straight there, and the user sees no difference" {
  launch fixed=true
  tap select
  tap select
  expect stack [Albums, Album, Song]
  expect calls(player.play) == 1
}

"""#,
    "reader.flow": #"""
// List, detail and reader, before and after
//
// Screens that push each other must know what comes after them, and soon assume what came before.
// That holds until one of them is shown from somewhere new: here, the book of the day.

flag fixed = false

screen Home { action browse, bookOfTheDay }

// Before: the flow is spread over three screens.
screen OldList {
  action select
  on select { push OldDetail }
}
screen OldDetail {
  action read
  on read { push OldReader }
}
screen OldReader {
  action finish
  // The mistake: there may be no list.
  on finish { pop to OldList }
}

@main coordinator Library {
  stack main
  start { push Home; root main }
  on Home.browse { push OldList }
  on Home.bookOfTheDay { push OldDetail }
}

// After: no screen names another, and the whole flow can be read in one place.
screen List { action select }
screen Detail { action read }
screen Reader { action finish }

coordinator Library when fixed {
  on Home.browse { push List }
  on Home.bookOfTheDay { push Detail }
  on List.select { push Detail }
  on Detail.read { push Reader }
  on Reader.finish {
    if contains(List) { pop to List } else { pop to root }
  }
}

scenario "From the list, finishing a book goes back to the list" for each fixed {
  tap browse
  tap select
  tap read
  tap finish
  expect depth == 2
}

scenario "Mistake: from the book of the day, there is no list to go back to" {
  tap bookOfTheDay
  tap read
  tap finish
  expect finding not-on-stack OldList
}

scenario "Fix: the coordinator knows where the user came from" {
  launch fixed=true
  tap bookOfTheDay
  tap read
  tap finish
  expect stack [Home]
}

"""#,
    "signup-order.flow": #"""
// An A/B test reorders the same signup screens
//
// Profile used to be the last step, so it creates the account. An experiment now puts it first.
// Only the coordinator knows which step is last, so only the coordinator should change the model.

flag fixed = false
flag profileFirst = false

var knowsEmail = false

service accounts { create }

screen Email { action next }
screen Profile {
  action next
  on next {
    // The mistake: a screen that assumes its place in the flow.
    if !fixed { assert knowsEmail; call accounts.create }
    send next
  }
}
screen Welcome { action startOver }

@main coordinator Signup {
  stack main
  start { begin(); root main }
  on Email.next {
    knowsEmail = true
    if profileFirst { finish() } else { push Profile }
  }
  on Profile.next {
    if profileFirst { push Email } else { finish() }
  }
  on Welcome.startOver { knowsEmail = false; begin() }

  func begin() {
    if profileFirst { replace Profile } else { replace Email }
  }
  func finish() { replace Welcome }
}

// The fix: the screens only report, and the coordinator calls the service at the end.
coordinator Signup when fixed {
  func finish() {
    assert knowsEmail
    call accounts.create
    replace Welcome
  }
}

scenario "Mistake: the old order works" {
  tap Email.next
  tap Profile.next
  expect calls(accounts.create) == 1
}

scenario "Mistake: the new order creates an account with no email" {
  launch profileFirst=true
  tap Profile.next
  expect finding broken-rule
  expect calls(accounts.create) == 1 && top == Email
}

scenario "Fix: either order creates one account, at the end" for each profileFirst {
  launch fixed=true
  tap next
  expect calls(accounts.create) == 0
  tap next
  expect calls(accounts.create) == 1 && top == Welcome
}

"""#,
    "view-closure.flow": #"""
// A view's closure keeps its screen alive
//
// A screen holds its view. If it gives that view a closure that mentions self, the view holds the
// screen, and no coordinator can free either.

flag fixed = false

screen List { action select }
screen Detail {
  action read
  on didLoad {
    // The mistake: detailView.readAction = { self.read() }
    // The fix: detailView.readAction = { [weak self] in self?.read() }
    if !fixed { keep self as "view.readAction" }
  }
}
screen Reader

@main coordinator Library {
  stack main
  start { push List; root main }
  on List.select { push Detail }
  on Detail.read { push Reader }
}

scenario "Mistake: every Detail ever shown stays in memory" {
  repeat 3 {
    tap select
    back
    expect finding retain-cycle Detail
  }
  expect alive(Detail) == 3
}

scenario "Fix: Back frees it" {
  launch fixed=true
  tap select
  back
  expect trace [Detail.deinit]
}

"""#,
  ]
}
