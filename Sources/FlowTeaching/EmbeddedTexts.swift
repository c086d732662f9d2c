// Generated from Sources/FlowTeaching/Texts by Sources/Embedding/embed. Do not edit.
// swift-format-ignore-file

package enum EmbeddedTexts {
  /// The text of each file, by its path inside the folder.
  package static let files: [String: String] = [
    "Findings/already-presenting.md": #"""
# A second modal is presented from under the first

## What UIKit does

A view controller presents one modal at a time. Asked for another, UIKit logs "Attempt to present …
which is already presenting …" and carries on without showing it.

## What the user sees

An alert or a screen never appears, but only if something else happened to be open.

## The smallest model

```flow
external notification sessionExpired

screen Feed { action compose }
screen Composer
alert Expired { action ok }

@main coordinator App {
  stack main
  start { push Feed; root main }
  on Feed.compose { present Composer }
  on notification sessionExpired {
    if top != Expired { present Expired }
  }
}

scenario "It expires under a sheet" {
  tap compose
  post sessionExpired
  expect finding already-presenting Expired
}
```

## The fix

Present from whatever is on top, or dismiss first and present in the completion.

```diff
-    if top != Expired { present Expired }
+    if top != Expired { present Expired from top }
```

## In Swift

```swift
var top: UIViewController = nav
while let next = top.presentedViewController { top = next }
top.present(alert, animated: true)
```

"""#,
    "Findings/blank-window.md": #"""
# There is nothing on screen

## What UIKit does

A window shows its `rootViewController`, and a navigation controller shows its last screen. With no
root, or an empty stack, there is nothing to draw or to tap. flowsim does not count the wait for a
pending call.

## What the user sees

A black or empty screen, often only for one kind of account or one value of a flag.

## The smallest model

```flow
var signedIn = false

screen Feed { action logOut }
screen Login { action logIn }

@main coordinator App {
  start { route() }
  on Login.logIn { signedIn = true; route() }
  on Feed.logOut { signedIn = false; route() }
  func route() {
    if signedIn { root Feed }
  }
}

scenario "A first launch" {
  launch
  expect finding blank-window
}
```

## The fix

Show something on every path.

```diff
-    if signedIn { root Feed }
+    if signedIn { root Feed } else { root Login }
```

## In Swift

```swift
window.rootViewController = session.isSignedIn ? makeFeed() : makeLogin()
window.makeKeyAndVisible()
```

"""#,
    "Findings/broken-rule.md": #"""
# One of the model's own rules is false

## What flowsim checks

UIKit has no part in this one. An `always` rule must hold whenever the app is at rest, and an
`assert` whenever it runs. `explore` also checks that an `always possible` condition can be reached
from every state. Rules most often break on a path that the author did not think of: a link, a
swipe, a late response.

## What the user sees

Whatever the rule was there to prevent. Here, a private screen without a login.

## The smallest model

```flow
var signedIn = false
link orders

screen Home { action logIn }
screen Orders

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.logIn { signedIn = true; push Orders }
  on link orders { pop to root; push Orders }
}

always signedIn || !mounted(Orders)

scenario "A link skips the login" {
  open orders
  expect finding broken-rule
}
```

## The fix

Close the path that the steps show. If that path is intended, change the rule.

```diff
-  on link orders { pop to root; push Orders }
+  on link orders {
+    if signedIn { pop to root; push Orders }
+  }
```

## In Swift

```swift
func openOrders() {
  guard session.isSignedIn else { return }
  nav.setViewControllers([home, makeOrders()], animated: true)
}
```

"""#,
    "Findings/dangling-unowned.md": #"""
# An unowned reference is used after its object was freed

## What Swift does

An `unowned` reference does not keep its object, and Swift traps if it is read once the object has
gone. A network call's completion can always come after the user has left the screen.

## What the user sees

A crash a moment after going back, mostly on a slow network.

## The smallest model

```flow
service api { load -> ok }

screen List { action select when pending(api.load) == 0 }
screen Detail {
  on didLoad { call api.load unowned { ok { } } }
}

@main coordinator App {
  stack main
  start { push List; root main }
  on List.select { push Detail }
}

scenario "Leaving before the answer" {
  tap select
  back
  respond api.load ok
  expect finding dangling-unowned Detail
}
```

## The fix

Use a weak reference, which is the model's default.

```diff
-  on didLoad { call api.load unowned { ok { } } }
+  on didLoad { call api.load { ok { } } }
```

## In Swift

```swift
api.load { [weak self] result in
  self?.show(result)
}
```

"""#,
    "Findings/dead-end.md": #"""
# A screen has no way out

## What UIKit does

A pushed screen gets a back button and a sheet can be swiped down, but a full-screen modal gets
neither. `explore` reports a state that no tap, back, swipe, tab or response changes.

## What the user sees

They are stuck, and have to quit the app.

## The smallest model

```flow
screen Home { action terms }
screen Terms

@main coordinator App {
  start { root Home }
  on Home.terms { present Terms as fullScreen }
}
```

## The fix

Give it a way out. If it is meant to be the end, or the model just stops there, write
`allow dead-end Terms`.

```diff
-screen Terms
+screen Terms { action close }

   on Home.terms { present Terms as fullScreen }
+  on Terms.close { dismiss }
```

## In Swift

```swift
terms.navigationItem.rightBarButtonItem = UIBarButtonItem(
  systemItem: .close,
  primaryAction: UIAction { [weak self] _ in self?.closeTerms() })
```

"""#,
    "Findings/double-navigation.md": #"""
# A double tap pushes twice

## What UIKit does

A push during another push is not dropped: UIKit runs it when the first ends. So if a button's
action is delivered twice, both screens arrive. `tap … twice` does that, and so does
`explore --double-taps`.

## What the user sees

The same screen slides in twice, and Back seems not to work the first time.

## The smallest model

```flow
screen List { action select }
screen Detail

@main coordinator App {
  stack main
  start { push List; root main }
  on List.select { push Detail }
}

scenario "An impatient tap" {
  tap select twice
  expect finding double-navigation Detail
}
```

## The fix

Push only while the screen that asked is still on top.

```diff
-  on List.select { push Detail }
+  on List.select {
+    if top == List { push Detail }
+  }
```

## In Swift

```swift
func listDidSelect(_ list: ListViewController) {
  guard nav.topViewController === list else { return }
  nav.pushViewController(makeDetail(), animated: true)
}
```

"""#,
    "Findings/dropped-subscription.md": #"""
# A subscription that would navigate is cancelled at once

## What Combine does

A subscription ends when its cancellable is freed. If nothing keeps that, it ends on the line that
made it. In RxSwift the same happens to one that is put in a local bag.

## What the user sees

A button that does nothing.

## The smallest app

```swift
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  func applicationDidFinishLaunching(_ app: UIApplication) {
    let stack = UINavigationController(rootViewController: Home())
    window?.rootViewController = stack
    window?.makeKeyAndVisible()
  }
}
final class Home: UIViewController {
  let taps = PassthroughSubject<Void, Never>()
  var subscription: AnyCancellable?
  override func viewDidLoad() {
    _ = taps.sink { [weak self] in
      self?.show(Detail(), sender: nil)
    }
  }
  @IBAction func open() { taps.send() }
}
final class Detail: UIViewController {}
```

## The fix

Keep the cancellable for as long as the screen lives.

```diff
-    _ = taps.sink { [weak self] in
+    subscription = taps.sink { [weak self] in
```

"""#,
    "Findings/duplicate-coordinator.md": #"""
# An idle coordinator lives beside another of its type

## What UIKit does

UIKit does not tell a coordinator that its screens have gone. If nothing else does, starting the flow
again adds a second coordinator, and a notification goes to every observer in memory.

## What the user sees

Things happen twice: two requests, two analytics events, two copies of a screen.

## The smallest model

```flow
screen Inbox { action open }
screen Thread

@main coordinator Mail {
  stack main
  start { push Inbox; root main }
  on Inbox.open { start Chat; present Chat.nav }
}
coordinator Chat {
  stack nav
  start { push Thread }
}

scenario "Opening it again" {
  tap open
  swipe down
  expect finding leaked-coordinator Chat
  tap open
  expect finding duplicate-coordinator Chat
}
```

## The fix

Release the first one when its screens go, by every way out.

```diff
   on Inbox.open { start Chat; present Chat.nav }
+  on didDismiss { release Chat }
```

## In Swift

```swift
func openChat() {
  let chat = ChatCoordinator()
  self.chat = chat
  chat.nav.presentationController?.delegate = self
  main.present(chat.nav, animated: true)
}

func presentationControllerDidDismiss(_: UIPresentationController) {
  chat = nil
}
```

"""#,
    "Findings/duplicate-subscription.md": #"""
# One tap runs the same handler twice

## What Combine does

Each `sink` or `subscribe` adds a subscription, and replaces none. One that is made whenever a
screen appears, or a cell is reused, joins those that were made before.

## What the user sees

After going back once, a tap pushes the next screen twice.

## The smallest app

```swift
import Combine
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  func applicationDidFinishLaunching(_ app: UIApplication) {
    let stack = UINavigationController(rootViewController: Home())
    window?.rootViewController = stack
    window?.makeKeyAndVisible()
  }
}
final class Home: UIViewController {
  let taps = PassthroughSubject<Void, Never>()
  var subscriptions = Set<AnyCancellable>()
  override func viewWillAppear(_ animated: Bool) {
    taps.sink { [weak self] in self?.show(Detail(), sender: nil) }
      .store(in: &subscriptions)
  }
  @IBAction func open() { taps.send() }
}
final class Detail: UIViewController {}
```

## The fix

Subscribe once. In a cell, empty the set or replace the bag in `prepareForReuse`.

```diff
-  override func viewWillAppear(_ animated: Bool) {
+  override func viewDidLoad() {
```

"""#,
    "Findings/empty-path-pop.md": #"""
# More is removed from a path than it has

## What SwiftUI does

`removeLast` traps if the path or the array has fewer elements. Back shortens the path too, and a
screen that a link with a destination view pushed is not in it.

## What the user sees

A crash on closing a screen.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
struct Home: View {
  @State var path = NavigationPath()
  var body: some View {
    NavigationStack(path: $path) {
      Button("Close") { path.removeLast() }
    }
  }
}
```

## The fix

Check the count first, or call the environment's `dismiss`.

```diff
-      Button("Close") { path.removeLast() }
+      Button("Close") { if !path.isEmpty { path.removeLast() } }
```

"""#,
    "Findings/hidden-link.md": #"""
# A link's screen opens under a modal

## What UIKit does

A push changes its own navigation controller and nothing else. A modal that covers that one stays
where it is, and a link can arrive at any time.

## What the user sees

They tap a link or a notification, and the app opens on whatever they were doing before.

## The smallest model

```flow
link article

screen Feed { action settings }
screen Settings
screen Article

@main coordinator App {
  stack main
  start { push Feed; root main }
  on Feed.settings { present Settings }
  on link article { pop to root; push Article }
}

scenario "A link while a sheet is up" {
  tap settings
  open article
  expect finding hidden-link Article
}
```

## The fix

Clear the way first, and release the coordinators of the modals that you dismiss.

```diff
-  on link article { pop to root; push Article }
+  on link article { dismiss all; pop to root; push Article }
```

## In Swift

```swift
func open(_ article: Article) {
  let show = { [self] in
    nav.setViewControllers([feed, makeScreen(article)], animated: true)
  }
  guard nav.presentedViewController != nil else { return show() }
  nav.dismiss(animated: true, completion: show)
}
```

"""#,
    "Findings/leaked-coordinator.md": #"""
# A coordinator outlives its screens

## What UIKit does

The back button, its menu, the back swipe and the swipe down are handled by UIKit. They remove
screens and tell only the delegate of the navigation or presentation controller, if it has one. UIKit
knows nothing of coordinators, so a parent that waits for `finished` goes on holding its child.

It is only a warning if a property holds the coordinator, since the next one will replace it.

## What the user sees

Nothing at first. Each visit leaves one more coordinator in memory with all that it holds, still
observing and still able to navigate.

## The smallest model

```flow
screen Cart { action checkOut }
screen Address

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
}
coordinator Checkout {
  start { push Address }
}

scenario "Going back" {
  tap checkOut
  swipe back
  expect finding leaked-coordinator Checkout
}
```

## The fix

Hold the coordinator only while its first screen is on the stack. For a flow in a sheet, release it
in `on didDismiss`.

```diff
-  on Cart.checkOut { start Checkout }
+  on Cart.checkOut { start Checkout owned by stack }
```

## In Swift

```swift
// In the navigation controller's delegate, which owns the coordinators.
var flows: [(first: UIViewController, coordinator: AnyObject)] = []

func navigationController(
  _ nav: UINavigationController, didShow _: UIViewController, animated: Bool
) {
  flows.removeAll { !nav.viewControllers.contains($0.first) }
}
```

"""#,
    "Findings/leaked-object.md": #"""
# A closed screen's model or view is still held

## What Swift does

An object lives as long as anything holds it. A timer, an observer's block or a singleton's list can
hold a view model long after its screen has been freed. flowsim reports one if each visit leaves
another, if another way out frees it, or if only the platform holds it.

## What the user sees

Memory grows, and old models go on polling and reacting beside the new one.

## The smallest app

```swift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow? = UIWindow()
  func applicationDidFinishLaunching(_ app: UIApplication) {
    let stack = UINavigationController(rootViewController: Home())
    window?.rootViewController = stack
    window?.makeKeyAndVisible()
  }
}
final class Home: UIViewController {
  @IBAction func open() { show(Prices(), sender: nil) }
}
final class Prices: UIViewController {
  let ticker = Ticker()
  override func viewDidLoad() { ticker.start() }
}
final class Ticker {
  var timer: Timer?
  func start() {
    timer = Timer.scheduledTimer(withTimeInterval: 5, repeats: true) {
      _ in self.refresh()
    }
  }
  func refresh() {}
}
```

## The fix

Let the long-lived side hold it weakly, and end the registration when it goes.

```diff
-      _ in self.refresh()
+      [weak self] _ in self?.refresh()

   func refresh() {}
+  deinit { timer?.invalidate() }
```

"""#,
    "Findings/leaked-screen.md": #"""
# A screen is still held after it has left

## What UIKit does

A container lets go of a screen once the transition ends. The screen is freed only if that was the
last strong reference. `NotificationCenter` holds an observer's block until it is removed, and a
timer holds its target until it is invalidated, so cleaning up in `deinit` comes too late.

It is only a warning if the screen waits in a dismissed stack that its coordinator may show again.

## What the user sees

Memory grows with each visit, and screens that were closed go on reacting.

## The smallest model

```flow
external notification priceChanged

screen Market { action open }
screen Chart {
  on notification priceChanged strong { }
}

@main coordinator App {
  stack main
  start { push Market; root main }
  on Market.open { push Chart }
}

scenario "Going back" {
  tap open
  back
  expect finding leaked-screen Chart
}
```

## The fix

Follow the finding's chain to the reference that should not last, and make it weak or clear it.

```diff
-  on notification priceChanged strong { }
+  on notification priceChanged { }
```

## In Swift

```swift
token = NotificationCenter.default.addObserver(
  forName: .priceChanged, object: nil, queue: .main
) { [weak self] _ in
  self?.redraw()
}
```

"""#,
    "Findings/lost-delegate.md": #"""
# A screen's delegate has been freed

## What UIKit does

UIKit holds the screens that it shows, but nothing in UIKit holds a coordinator. If that was only a
local variable, or was released too soon, the screen's weak `delegate` becomes `nil`, and
`delegate?.next()` does nothing.

A common way to be too soon is `viewWillDisappear`, which also comes for a swipe that is then cancelled.

## What the user sees

The screen looks right, but its buttons do nothing.

## The smallest model

```flow
screen Cart { action checkOut }
screen Address { action next }
screen Payment

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout owned by nobody }
}
coordinator Checkout {
  start { push Address }
  on Address.next { push Payment }
}

scenario "Starting it" {
  tap checkOut
  expect finding lost-delegate Address
}
```

## The fix

Give the coordinator an owner that lasts as long as its screens: its parent, its stack, or its first
screen.

```diff
-  on Cart.checkOut { start Checkout owned by nobody }
+  on Cart.checkOut { start Checkout owned by screen }
```

## In Swift

```swift
func start() {
  let address = AddressViewController()
  address.delegate = self     // weak
  address.coordinator = self  // strong; self must not hold the screen
  nav?.pushViewController(address, animated: true)
}
```

"""#,
    "Findings/lost-link.md": #"""
# A link works while the app runs, but not on a cold start

## What UIKit does

A running scene gets a link in `scene(_:openURLContexts:)`. If the link launches the app, that
method is not called: the link is in the connection options instead.

## What the user sees

The link opens the app at its first screen. Opening it again works.

## The smallest app

```swift
import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {}
final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  let stack = UINavigationController(rootViewController: Home())
  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession,
    options: UIScene.ConnectionOptions
  ) {
    window = UIWindow(windowScene: scene as! UIWindowScene)
    window?.rootViewController = stack
    window?.makeKeyAndVisible()
  }
  func scene(
    _ scene: UIScene, openURLContexts links: Set<UIOpenURLContext>
  ) {
    guard links.first?.url.host == "offer" else { return }
    stack.pushViewController(Offer(), animated: true)
  }
}
final class Home: UIViewController {}
final class Offer: UIViewController {}
```

## The fix

Hand the links of the connection options to the same code, once the first screen is up.

```diff
     window?.makeKeyAndVisible()
+    self.scene(scene, openURLContexts: options.urlContexts)
```

"""#,
    "Findings/misplaced-destination.md": #"""
# A destination is inside a lazy container, or outside any stack

## What SwiftUI does

A `List` or a lazy stack makes its rows only when they are needed, so the stack ignores a
destination inside one. So it does one that is not inside it at all. The `isPresented:` form may
still work in a lazy container, and is only a warning.

## What the user sees

A link that does nothing.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
struct Home: View {
  var body: some View {
    NavigationStack {
      List {
        NavigationLink("Read", value: 1)
          .navigationDestination(for: Int.self) { _ in Page() }
      }
    }
  }
}
struct Page: View { var body: some View { Text("Page") } }
```

## The fix

Put the modifier on the container itself, inside the stack.

```diff
-          .navigationDestination(for: Int.self) { _ in Page() }
       }
+      .navigationDestination(for: Int.self) { _ in Page() }
```

"""#,
    "Findings/missing-anchor.md": #"""
# A popover or action sheet has nothing to point at

## What UIKit does

On an iPad at regular width, an action sheet is a popover, and a popover needs a source view or a bar
button item. Without one, UIKit raises `NSGenericException` as the presentation begins. iOS 26 can
centre an action sheet that has no source, but earlier versions crash.

## What the user sees

The app works on every iPhone, and crashes on an iPad.

## The smallest model

```flow
screen Photo { action more }
actionSheet Options { action cancel }

@main coordinator App {
  start { root Photo }
  on Photo.more { present Options }
}

scenario "On a pad" {
  launch pad
  tap more
  expect finding missing-anchor Options
}
```

## The fix

Always give it an anchor. The screen can pass the tapped view to its delegate.

```diff
-  on Photo.more { present Options }
+  on Photo.more { present Options anchored }
```

## In Swift

```swift
options.popoverPresentationController?.sourceView = button
options.popoverPresentationController?.sourceRect = button.bounds
photo.present(options, animated: true)
```

"""#,
    "Findings/missing-destination.md": #"""
# A value is pushed, and its stack has no destination for it

## What SwiftUI does

A stack finds the screen for a value by the value's type, among the `navigationDestination`
modifiers inside it. With none for that type, it logs a message.

## What the user sees

A link that does nothing, or a placeholder if code appended the value to the path.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
struct Home: View {
  var body: some View {
    NavigationStack {
      NavigationLink("Read", value: 1)
        .navigationDestination(for: String.self) { _ in Page() }
    }
  }
}
struct Page: View { var body: some View { Text("Page") } }
```

## The fix

Declare a destination for exactly that type.

```diff
-        .navigationDestination(for: String.self) { _ in Page() }
+        .navigationDestination(for: Int.self) { _ in Page() }
```

"""#,
    "Findings/missing-environment.md": #"""
# A view reads an object that nothing above it supplies

## What SwiftUI does

`@EnvironmentObject` traps when it is read and no view above supplies the object. A pushed screen
gets the environment of the stack, and not that of the screen that pushed it.

## What the user sees

A crash as the screen opens.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
final class Account: ObservableObject { @Published var name = "" }
struct Home: View {
  @StateObject var account = Account()
  var body: some View {
    NavigationStack {
      NavigationLink("Profile") { Profile() }
        .environmentObject(account)
    }
  }
}
struct Profile: View {
  @EnvironmentObject var account: Account
  var body: some View { Text(account.name) }
}
```

## The fix

Supply the object on the stack, or above it.

```diff
-        .environmentObject(account)
     }
+    .environmentObject(account)
```

"""#,
    "Findings/nested-stack.md": #"""
# A pushed screen has a NavigationStack of its own

## What SwiftUI does

A stack inside a pushed screen is not supported. One in a sheet is fine, and so is one in each tab.

## What the user sees

Links lose their destinations, the screen pops by itself, or the app stops.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
struct Home: View {
  var body: some View {
    NavigationStack { NavigationLink("Read") { Page() } }
  }
}
struct Page: View {
  var body: some View { NavigationStack { Text("Page") } }
}
```

## The fix

Let the pushed screen use the stack that it is on. If it is also shown in a sheet, wrap it there.

```diff
-  var body: some View { NavigationStack { Text("Page") } }
+  var body: some View { Text("Page") }
```

"""#,
    "Findings/never-watches.md": #"""
# A stack handler belongs to a type that watches no stack

## What UIKit does

A navigation controller sends `willShow` and `didShow` only to its `delegate`. Conforming to
`UINavigationControllerDelegate` is not enough: something has to set that property.

## What the user sees

Whatever the method was for never happens. Most often it was to free a child coordinator.

## The smallest model

```flow
screen Cart { action checkOut }
screen Address

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
  on didPop Address { release Checkout }
}
coordinator Checkout {
  start { push Address }
}
```

## The fix

Become the stack's delegate. There is only one, so mind who had it before.

```diff
-  start { push Cart; root main }
+  start { watch; push Cart; root main }
```

## In Swift

```swift
func start() {
  nav.delegate = self
  nav.pushViewController(makeCart(), animated: false)
}
```

"""#,
    "Findings/no-effect.md": #"""
# A statement finds nothing to act on

## What UIKit does

`popViewController` never removes the first screen, and `dismiss` does nothing if nothing is
presented. Neither complains. flowsim also warns of a `release`, a `select` or a method call that
finds no object.

## What the user sees

A Close button that does not close, often since a screen that was once presented is now pushed, or
the other way round.

## The smallest model

```flow
screen Home { action help }
screen Help { action close }

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.help { push Help }
  on Help.close { dismiss }
}

scenario "Dismissing what was pushed" {
  tap help
  tap close
  expect finding no-effect App
}
```

## The fix

Undo what was done: pop what was pushed, and dismiss what was presented. If the statement is only
a precaution, guard it, as in `if has(Child) { release Child }`.

```diff
-  on Help.close { dismiss }
+  on Help.close { pop }
```

## In Swift

```swift
func helpDidClose() {
  nav.popViewController(animated: true)
}
```

"""#,
    "Findings/no-stack.md": #"""
# There is no navigation controller to push on

## What UIKit does

A screen's `navigationController` is the nearest one that contains it. A modal is not inside its
presenter's, so there it is `nil`, and `navigationController?.pushViewController` does nothing. So
does a coordinator's weak reference to one that has been freed.

## What the user sees

A row or a button does nothing, though it works where the same screen is pushed.

## The smallest model

```flow
screen Home { action settings }
screen Settings {
  action about
  on about { push About }
}
screen About

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.settings { present Settings }
}

scenario "Pushing from a bare modal" {
  tap settings
  tap about
  expect finding no-stack Settings
}
```

## The fix

Present a stack with the screen in it.

```diff
-  stack main
+  stack main, modal

-  on Home.settings { present Settings }
+  on Home.settings { replace Settings on modal; present modal }
+  on didDismiss { clear modal }
```

## In Swift

```swift
let modal = UINavigationController(rootViewController: settings)
nav.present(modal, animated: true)
```

"""#,
    "Findings/not-in-window.md": #"""
# A modal is presented from a screen that is not showing

## What UIKit does

Only a view controller whose view is in a window can present. That rules out one that has not yet
appeared, one that has been popped, and one under a full-screen modal. UIKit logs "… whose view is
not in the window hierarchy" and shows nothing.

## What the user sees

The modal never appears.

## The smallest model

```flow
screen Feed { action about }
screen About
screen Tips

@main coordinator App {
  var hasShownTips = false
  stack main
  start { push Feed; root main }
  on Feed.about { push About }
  on About.didLoad {
    if !hasShownTips { hasShownTips = true; present Tips from About }
  }
}

scenario "Presenting while loading" {
  tap about
  expect finding not-in-window Tips
}
```

## The fix

Wait until the screen has appeared, which may happen more than once. If it may be covered or gone by
then, present `from top`.

```diff
-  on About.didLoad {
+  on About.didAppear {
```

## In Swift

```swift
override func viewDidAppear(_ animated: Bool) {
  super.viewDidAppear(animated)
  guard !hasShownTips else { return }
  hasShownTips = true
  present(TipsViewController(), animated: true)
}
```

"""#,
    "Findings/not-on-stack.md": #"""
# Popping to a screen that is not on the stack

## What UIKit does

`popToViewController` needs a screen that is on that stack. Given another, some versions of iOS
raise an exception and others do nothing. Code that first searches `viewControllers` finds nothing,
and usually does nothing either.

## What the user sees

A Done button that crashes or does nothing, when the screen was reached by a new route.

## The smallest model

```flow
screen Home { action browse, featured }
screen List { action select }
screen Reader { action done }

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.browse { push List }
  on Home.featured { push Reader }
  on List.select { push Reader }
  on Reader.done { pop to List }
}

scenario "Skipping the list" {
  tap featured
  tap done
  expect finding not-on-stack List
}
```

## The fix

Say where to go when it is not there.

```diff
-  on Reader.done { pop to List }
+  on Reader.done {
+    if contains(List) { pop to List } else { pop to root }
+  }
```

## In Swift

```swift
let list = nav.viewControllers.last { $0 is ListViewController }
if let list {
  nav.popToViewController(list, animated: true)
} else {
  nav.popToRootViewController(animated: true)
}
```

"""#,
    "Findings/only-passes-on.md": #"""
# A type takes a service only to hand it on

## What Swift does

Whoever creates an object must supply what its initializer asks for. When screens create screens,
each must carry all that any later one needs.

## What the user sees

Nothing. The cost is the team's: a new dependency changes every initializer and test on the way.

## The smallest model

```flow
service player { play }

screen Album {
  needs player
  action select
  on select { push Song }
}
screen Song {
  needs player
  on didAppear { call player.play }
}

@main coordinator App {
  stack main
  start { push Album; root main }
}
```

## The fix

Let a coordinator create both screens, and give each only what it uses.

```diff
-  needs player
   action select
-  on select { push Song }

   start { push Album; root main }
+  on Album.select { push Song }
```

## In Swift

```swift
func album(_ album: AlbumViewController, didSelect song: Song) {
  let screen = SongViewController(song, player: player)
  nav.pushViewController(screen, animated: true)
}
```

"""#,
    "Findings/out-of-range.md": #"""
# A number leaves its range

## What flowsim checks

Every number in a model has a range, which keeps the search finite. A value outside it stands for
an index past the end of an array, on which Swift traps. It may also just mean that the model's range
is too narrow.

## What the user sees

A crash on one tap too many.

## The smallest model

```flow
screen Tour {
  var page: 0...1 = 0
  action next, again
  on next { page = page + 1 }
  on again { page = 0 }
}

@main coordinator App {
  start { root Tour }
}

scenario "Past the last page" {
  tap next
  tap next
  expect finding out-of-range
}
```

## The fix

Stop at the end, or widen the range if the app really goes further.

```diff
-  action next, again
+  action next when page < 1
+  action again
```

## In Swift

```swift
nextButton.isEnabled = page < pages.count - 1
```

"""#,
    "Findings/overlapping-transition.md": #"""
# A transition starts while another is running

## What UIKit does

`present` and `dismiss` return before their animations end. Another presentation in that time may be
put off or refused with a warning, and a push or pop may be dropped. Reports differ, so flowsim
carries it out and warns.

## What the user sees

The second screen sometimes fails to appear.

## The smallest model

```flow
screen Feed { action compose }
screen Login { action logIn }
screen Composer

@main coordinator App {
  start { root Feed }
  on Feed.compose { present Login }
  on Login.logIn { dismiss; present Composer }
}

scenario "One modal after another" {
  tap compose
  tap logIn
  expect finding overlapping-transition Composer
}
```

## The fix

Start the second in the completion of the first.

```diff
-  on Login.logIn { dismiss; present Composer }
+  on Login.logIn { dismiss then { present Composer } }
```

## In Swift

```swift
feed.dismiss(animated: true) {
  feed.present(composer, animated: true)
}
```

"""#,
    "Findings/recreated-model.md": #"""
# A redraw replaces a model whose state the user had changed

## What SwiftUI does

`@ObservedObject` watches an object but does not keep it. One that the view makes itself is made
again each time that the parent builds the view.

## What the user sees

What was typed or chosen resets when something else on the screen changes.

## The smallest app

```swift
import SwiftUI

@main struct Library: App {
  var body: some Scene { WindowGroup { Home() } }
}
struct Home: View {
  @State var likes = 0
  var body: some View {
    Button("Like") { likes += 1 }
    Text("\(likes) likes")
    Reader()
  }
}
final class Bookmark: ObservableObject { @Published var page = 1 }
struct Reader: View {
  @ObservedObject var bookmark = Bookmark()
  var body: some View {
    Button("Next") { bookmark.page += 1 }
  }
}
```

## The fix

A view that makes its model must own it: with `@StateObject`, or `@State` if it is `@Observable`.

```diff
-  @ObservedObject var bookmark = Bookmark()
+  @StateObject var bookmark = Bookmark()
```

"""#,
    "Findings/retain-cycle.md": #"""
# Objects hold each other, and nothing else holds them

## What Swift does

ARC frees an object when its last strong reference goes, and never looks for cycles. A coordinator
holds its navigation controller, which holds its screens. One strong reference back, from a delegate
property or a closure that captures `self`, closes the ring.

## What the user sees

Nothing at first. No `deinit` runs, memory grows, and the objects still get notifications.

## The smallest model

```flow
screen List { action select }
screen Detail {
  on didLoad { keep self as "view.onTap" }
}

@main coordinator App {
  stack main
  start { push List; root main }
  on List.select { push Detail }
}

scenario "Going back" {
  tap select
  back
  expect finding retain-cycle Detail
}
```

## The fix

Make one reference on the cycle weak: the one that points from the owned to its owner. In a model,
a weak capture needs no line at all.

```diff
-  on didLoad { keep self as "view.onTap" }
```

## In Swift

```swift
weak var delegate: DetailDelegate?

override func viewDidLoad() {
  super.viewDidLoad()
  detailView.onTap = { [weak self] in self?.read() }
}
```

"""#,
    "Findings/root-swap-under-modal.md": #"""
# The window's root is replaced while a modal is up

## What UIKit does

Setting `rootViewController` does not dismiss the old root's modal. On iOS 12 and earlier, that modal
was reported to stay in the window and leak, sometimes with the old root. Whether later versions do so
is not known. flowsim removes the modal, and warns.

## What the user sees

After logging out, screens of the old session may live on behind the new one.

## The smallest model

```flow
screen Feed { action settings }
screen Settings { action logOut }
screen Login { action logIn }

@main coordinator App {
  start { root Feed }
  on Feed.settings { present Settings }
  on Settings.logOut { root Login }
  on Login.logIn { root Feed }
}

scenario "Logging out from a sheet" {
  tap settings
  tap logOut
  expect finding root-swap-under-modal
}
```

## The fix

Dismiss first, and swap in the completion. Dismissing without animation and swapping at once is not
enough.

```diff
-  on Settings.logOut { root Login }
+  on Settings.logOut { dismiss then { root Login } }
```

## In Swift

```swift
window.rootViewController?.dismiss(animated: true) {
  window.rootViewController = login
}
```

"""#,
    "Findings/runaway.md": #"""
# The app never comes to rest

## What UIKit does

Appearance callbacks come on every appearance, and a notification is delivered at once, inside
`post`. A handler that causes its own trigger therefore runs for ever, as recursion or as one
transition after another. flowsim gives up at 200 nested calls, 100 rounds or a million statements.

## What the user sees

A freeze and then a crash, or screens that bounce back and forth.

## The smallest model

```flow
notification cartChanged

screen Cart { action add, pay }
screen Payment

@main coordinator App {
  stack main
  start { push Cart; root main }
  on Cart.pay { push Payment }
  on Cart.add { post cartChanged }
  on notification cartChanged { applyDiscount() }
  func applyDiscount() { post cartChanged }
}

scenario "An observer posts what it observes" {
  tap add
  expect finding runaway
}
```

## The fix

Break the loop: act only when something has really changed.

```diff
-  func applyDiscount() { post cartChanged }
+  var hasDiscount = false
+  func applyDiscount() {
+    if !hasDiscount { hasDiscount = true; post cartChanged }
+  }
```

## In Swift

```swift
func applyDiscount() {
  guard !hasDiscount else { return }
  hasDiscount = true
  NotificationCenter.default.post(name: .cartChanged, object: nil)
}
```

"""#,
    "Findings/screen-navigates.md": #"""
# A screen decides what comes next

## What UIKit does

UIKit lets any screen push and present. One that does must create the next screen, and must assume
that it is inside a navigation controller. It then fits only that one flow.

## What the user sees

Nothing, until the screen is reused, the flow is reordered, or the app moves to a split view.

## The smallest model

```flow
screen List {
  action select
  on select { push Detail }
}
screen Detail

@main coordinator App {
  stack main
  start { push List; root main }
}
```

## The fix

Let the screen tell its delegate what happened, and let the coordinator decide what follows.

```diff
-  on select { push Detail }

   start { push List; root main }
+  on List.select { push Detail }
```

## In Swift

```swift
// In the screen:
delegate?.list(self, didSelect: book)

// In the coordinator:
func list(_ list: ListViewController, didSelect book: Book) {
  nav.pushViewController(DetailViewController(book), animated: true)
}
```

"""#,
    "Findings/shown-twice.md": #"""
# One view controller is shown in two places

## What UIKit does

A view controller has one place in the hierarchy. Pushing one that is already on the stack, or
presenting one that is already presented, raises `NSInvalidArgumentException`. It takes a stored
screen or navigation controller, and a second way to show it.

## What the user sees

A crash, usually after a link, a notification or a double tap.

## The smallest model

```flow
link nowPlaying

screen Library { action play }
screen Player

@main coordinator App {
  stack main
  start { keep Player; push Library; root main }
  on Library.play { push Player }
  on link nowPlaying { push Player }
}

scenario "A link to what is already showing" {
  tap play
  open nowPlaying
  expect finding shown-twice Player
}
```

## The fix

Go to it if it is already there, or make a new one each time.

```diff
-  on link nowPlaying { push Player }
+  on link nowPlaying {
+    if contains(Player) { pop to Player } else { push Player }
+  }
```

## In Swift

```swift
if nav.viewControllers.contains(player) {
  nav.popToViewController(player, animated: true)
} else {
  nav.pushViewController(player, animated: true)
}
```

"""#,
    "Findings/stale-completion.md": #"""
# A late answer navigates after the user has moved on

## What UIKit does

Going back cancels no request. If the object that made the call is still alive, its completion runs,
and UIKit pushes on whatever the stack holds by then.

## What the user sees

A screen slides in by itself, seconds after they left the one that asked for it.

## The smallest model

```flow
service api { search -> ok }

screen Home { action find }
screen Search { action go when pending(api.search) == 0 }
screen Results

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.find { push Search }
  on Search.go { call api.search { ok { push Results } } }
}

scenario "Leaving before the answer" {
  tap find
  tap go
  back
  respond api.search ok
  expect finding stale-completion App
}
```

## The fix

Cancel the call when its screen goes, or check in the completion that the screen is still on top.

```diff
   on Search.go { call api.search { ok { push Results } } }
+  on Search.didDisappear { cancel api.search }
```

## In Swift

```swift
func searchDidTapGo() {
  task = Task {
    let results = try await api.search()
    try Task.checkCancellation()
    nav.pushViewController(makeResults(results), animated: true)
  }
}

func searchDidDisappear() { task?.cancel() }
```

"""#,
    "Findings/unhandled.md": #"""
# An action, event or link has no handler

## What Swift does

The compiler makes a delegate implement its protocol, but not a method that has a default, nor a
closure property that nobody set. flowsim warns when it loads such a model, and again when the
message is sent. An alert's actions need no handler.

## What the user sees

A button or a link that does nothing.

## The smallest model

```flow
screen Login { action logIn, forgotPassword }
screen Feed
screen Reset

@main coordinator App {
  stack main
  start { push Login; root main }
  on Login.logIn { push Feed }
}

scenario "Nobody listens" {
  tap forgotPassword
  expect finding unhandled Login
}
```

## The fix

Handle it in the object that created the sender. If it is meant to do nothing, write an empty
handler, or `allow unhandled Login`.

```diff
   on Login.logIn { push Feed }
+  on Login.forgotPassword { push Reset }
```

## In Swift

```swift
// With no default in an extension, forgetting one does not compile.
protocol LoginDelegate: AnyObject {
  func loginDidLogIn()
  func loginDidForgetPassword()
}
```

"""#,
    "Findings/unreached.md": #"""
# No steps lead to a screen or a handler

## What flowsim checks

`explore` tried every step on every idiom and flag, and never showed this screen or ran this handler.
Either it is dead code, or the way to it is broken. It is reported only where the search proves it.

## What the user sees

A feature that was shipped, and that nobody can find.

## The smallest model

```flow
flag newCheckout = false

screen Cart { action checkOut }
screen Checkout
screen NewCheckout

@main coordinator App {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { push Checkout }
}
```

## The fix

Connect it, or delete it.

```diff
-  on Cart.checkOut { push Checkout }
+  on Cart.checkOut {
+    if newCheckout { push NewCheckout } else { push Checkout }
+  }
```

## In Swift

```swift
let checkout = flags.newCheckout ? makeNewCheckout() : makeCheckout()
nav.pushViewController(checkout, animated: true)
```

"""#,
    "Lessons/back-button/back-button.flow": #"""
// The back button's leak

screen Cart { action checkOut }
screen Address { action next }
screen Payment { action pay }

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout }
  on Checkout.finished { pop to Cart; release Checkout }
}

coordinator Checkout {
  event finished
  start { push Address }
  on Address.next { push Payment }
  on Payment.pay { send finished }
}

"""#,
    "Lessons/back-button/checks.flow": #"""
import "back-button.flow"

scenario "Paying frees Checkout" {
  tap checkOut
  tap next
  tap pay
  expect stack [Cart]
  expect tree Shop
}

scenario "A cancelled swipe keeps it, and a whole one frees it" {
  tap checkOut
  swipe back cancel
  expect tree Shop(Checkout)
  swipe back
  expect tree Shop
}

scenario "The back menu frees it" {
  tap checkOut
  tap next
  back to Cart
  expect tree Shop
}

"""#,
    "Lessons/back-button/lesson.md": #"""
# The back button's leak

In the last lesson, every way out of `Checkout` was a button of ours. Now it pushes its screens on its
parent's stack, and the user has ways out that nobody wrote: the back button, its menu, and the swipe.

## Tour

- `tap checkOut`
- `swipe back`

## Goal

UIKit popped the screen and told no coordinator. `Shop` is still waiting for `finished`, and will hold
this `Checkout` for ever.

One fix is a wrapper around the navigation controller, which owns a coordinator for as long as that
one's first screen is on the stack. A model says so with `start … owned by stack`. Use it, so that
`Checkout` is freed however the user leaves.

## Hint

Change the line that starts `Checkout`.

## Hint

`Shop` then no longer owns it, so `release Checkout` has nothing to do. Popping is enough.

## Solution

```diff
-  on Cart.checkOut { start Checkout }
-  on Checkout.finished { pop to Cart; release Checkout }
+  on Cart.checkOut { start Checkout owned by stack }
+  on Checkout.finished { pop to Cart }
```

## In UIKit

The wrapper is the navigation controller's delegate, so no coordinator has to be.

```swift
final class Router: NSObject, UINavigationControllerDelegate {
  var flows: [(first: UIViewController, coordinator: AnyObject)] = []
  let nav = UINavigationController()

  func push(_ first: UIViewController, keeping coordinator: AnyObject) {
    nav.delegate = self
    nav.pushViewController(first, animated: true)
    flows.append((first, coordinator))
  }

  func navigationController(
    _ nav: UINavigationController, didShow _: UIViewController,
    animated: Bool
  ) {
    flows.removeAll { !nav.viewControllers.contains($0.first) }
  }
}
```

"""#,
    "Lessons/behaviours/behaviours.flow": #"""
// Behaviours as child screens

service analytics { screenView }

screen Feed {
  action open
  on willAppear { call analytics.screenView }
}

screen Post {
  action showAuthor
  on didLoad { call analytics.screenView }
}

screen Profile

@main coordinator App {
  stack main
  start { push Feed; root main }
  on Feed.open { push Post }
  on Post.showAuthor { push Profile }
}

"""#,
    "Lessons/behaviours/checks.flow": #"""
import "behaviours.flow"

scenario "A Tracker counts each of the three screens" {
  launch
  expect trace [Tracker.didAppear, analytics.screenView]
  tap open
  expect trace [Tracker.didAppear, analytics.screenView]
  tap showAuthor
  expect trace [Tracker.didAppear, analytics.screenView]
  expect stack [Feed, Post, Profile]
  expect calls(analytics.screenView) == 3
}

scenario "Coming back to a screen counts again" {
  tap open
  tap showAuthor
  back
  expect calls(analytics.screenView) == 4
  back
  expect calls(analytics.screenView) == 5
  expect alive(Tracker) == 1
}

scenario "A cancelled swipe counts only the screen that came back" {
  tap open
  swipe back cancel
  expect trace [Post.didAppear, analytics.screenView]
  expect calls(analytics.screenView) == 3
}

"""#,
    "Lessons/behaviours/lesson.md": #"""
# Behaviours as child screens

A coordinator takes navigation out of a screen. Other jobs can move out too. A child view controller
gets its host's appearance callbacks even if it draws nothing, so a job can be written once and
embedded wherever it is needed.

Each screen here counts its own views for analytics, in its own way. Watch for `analytics.screenView`
as you start a back swipe and let go.

## Tour

- `tap open`
- `swipe back cancel`
- `back`

## Goal

`Feed` counted a view during the cancelled swipe, when it never appeared, since it counts in
`willAppear`. `Post` counts in `didLoad`, so only once. `Profile` forgot.

Write one `screen Tracker` that calls `analytics.screenView` in `didAppear`. Embed it in all three, in
place of their own counting.

## Hint

`screen Tracker { on didAppear { … } }` needs no actions.

## Hint

In each host, write `on didLoad { embed Tracker }`.

## Solution

```diff
 screen Feed {
   action open
-  on willAppear { call analytics.screenView }
+  on didLoad { embed Tracker }

 screen Post {
   action showAuthor
-  on didLoad { call analytics.screenView }
+  on didLoad { embed Tracker }

-screen Profile
+screen Profile {
+  on didLoad { embed Tracker }
+}
+
+screen Tracker {
+  on didAppear { call analytics.screenView }
+}
```

## In UIKit

A screen can have only one base class, but as many behaviours as it likes.

```swift
final class Tracker: UIViewController {
  override func viewDidAppear(_ animated: Bool) {
    super.viewDidAppear(animated)
    analytics.screenView(parent?.title)
  }
}

// In the host's viewDidLoad:
addChild(tracker)
tracker.view.frame = .zero
view.addSubview(tracker.view)
tracker.didMove(toParent: self)
```

"""#,
    "Lessons/children/checks.flow": #"""
import "children.flow"

scenario "Checkout lives while its screens are up" {
  tap checkOut
  expect tree Shop(Checkout)
  tap next
  expect stack [Address, Payment]
}

scenario "Paying frees it" {
  tap checkOut
  tap next
  tap pay
  expect top == Cart
  expect tree Shop
}

scenario "So does cancelling" {
  tap checkOut
  tap cancel
  expect top == Cart
  expect tree Shop
}

"""#,
    "Lessons/children/children.flow": #"""
// Child coordinators and who holds them

screen Cart { action checkOut }
screen Address { action next, cancel }
screen Payment { action pay }

@main coordinator Shop {
  stack main
  start { push Cart; root main }
  on Cart.checkOut { start Checkout owned by nobody }
  on Checkout.finished { dismiss }
}

coordinator Checkout {
  stack nav
  event finished
  start { push Address; present nav as fullScreen }
  on Address.next { push Payment }
  on Address.cancel { send finished }
  on Payment.pay { send finished }
}

"""#,
    "Lessons/children/lesson.md": #"""
# Child coordinators and who holds them

UIKit holds the screens that it shows. It knows nothing of coordinators, and a screen holds its
delegate only weakly. So something else must hold each coordinator, for just as long as its flow lasts.

`Shop` starts `Checkout` in a local variable, which a model writes as `owned by nobody`. Watch the
Coordinators column.

## Tour

- `tap checkOut`
- `tap next`

## Goal

`Checkout` put up its screen and was freed at once, so the button went nowhere.

Make `Shop` hold `Checkout` as its child, and let it go again when it has finished.

## Hint

A plain `start Checkout` adds it to the starter's children.

## Hint

What is added must be removed. In `on Checkout.finished`, say `release Checkout`.

## Solution

```diff
-  on Cart.checkOut { start Checkout owned by nobody }
-  on Checkout.finished { dismiss }
+  on Cart.checkOut { start Checkout }
+  on Checkout.finished { dismiss; release Checkout }
```

## In UIKit

Strong references point down the tree, and weak ones point up.

```swift
var children: [AnyObject] = []

func cartDidTapCheckOut() {
  let checkout = CheckoutCoordinator(presenter: nav)
  checkout.delegate = self
  children.append(checkout)
  checkout.start()
}

func checkoutDidFinish(_ checkout: CheckoutCoordinator) {
  nav.dismiss(animated: true)
  children.removeAll { $0 === checkout }
}
```

"""#,
    "Lessons/first-coordinator/checks.flow": #"""
import "first-coordinator.flow"

scenario "Next leads to Permissions" {
  tap next
  expect stack [Welcome, Permissions]
  expect tree App(Onboarding)
}

scenario "Done tells App, which shows the feed and lets Onboarding go" {
  tap next
  tap done
  expect trace [Permissions.done, Onboarding.finished]
  expect stack [Feed]
  expect tree App
  tap open
  expect stack [Feed, Post]
}

"""#,
    "Lessons/first-coordinator/first-coordinator.flow": #"""
// A first coordinator and its delegate

screen Welcome { action next }
screen Permissions { action done }
screen Feed { action open }
screen Post

@main coordinator App {
  stack main
  start { start Onboarding; root main }
  on Feed.open { push Post }
}

coordinator Onboarding {
  event finished
  start { push Welcome }
}

"""#,
    "Lessons/first-coordinator/lesson.md": #"""
# A first coordinator and its delegate

A coordinator is a plain object that runs one flow. It creates the screens, becomes their delegate,
and decides what each action leads to. When the flow is over, it tells its own delegate.

Here `App` starts `Onboarding`, which someone has only begun to write, as the warnings below say. Watch
the first line of each step: it says who told whom.

## Tour

- `tap next`

## Goal

`Welcome` told its delegate, and `Onboarding` had nothing to say. Finish the flow:

- `next` leads to `Permissions`.
- `done` there sends the event `finished` to `App`. What follows is not for `Onboarding` to know.
- `App` then makes `Feed` the only screen, and releases `Onboarding`.

## Hint

In `Onboarding`, write `on Welcome.next { push Permissions }`, and a handler for `Permissions.done`
that says `send finished`.

## Hint

Events are handled like actions: `on Onboarding.finished { … }`, in `App`. `replace Feed` sets the
whole stack, and `release Onboarding` lets the coordinator go.

## Solution

```diff
   start { start Onboarding; root main }
+  on Onboarding.finished { replace Feed; release Onboarding }

   start { push Welcome }
+  on Welcome.next { push Permissions }
+  on Permissions.done { send finished }
```

## In UIKit

Actions go up from a screen to its coordinator, and events go up from there in the same way.

```swift
final class OnboardingCoordinator: WelcomeDelegate, PermissionsDelegate {
  weak var delegate: OnboardingDelegate?
  let nav: UINavigationController

  func welcomeDidTapNext() {
    let permissions = PermissionsViewController()
    permissions.delegate = self
    nav.pushViewController(permissions, animated: true)
  }

  func permissionsDidFinish() { delegate?.onboardingDidFinish(self) }
}
```

"""#,
    "Lessons/flags/checks.flow": #"""
import "flags.flow"

scenario "Email first: one account, at the end" {
  launch profileFirst=false
  tap Email.next
  expect calls(accounts.create) == 0
  tap Profile.next
  expect top == Welcome && calls(accounts.create) == 1
}

scenario "Profile first: one account, at the end" {
  launch profileFirst=true
  tap Profile.next
  expect calls(accounts.create) == 0
  tap Email.next
  expect top == Welcome && calls(accounts.create) == 1
}

"""#,
    "Lessons/flags/flags.flow": #"""
// A/B flags, and who changes the model

flag profileFirst = false

service accounts { create }

screen Email { action next }

screen Profile {
  action next
  on next { call accounts.create; send next }
}

screen Welcome { action showTips }
screen Tips

@main coordinator Signup {
  stack main
  start {
    if profileFirst { push Profile } else { push Email }
    root main
  }
  on Email.next {
    if profileFirst { finish() } else { push Profile }
  }
  on Profile.next {
    if profileFirst { push Email } else { finish() }
  }
  on Welcome.showTips { push Tips }

  func finish() { replace Welcome }
}

"""#,
    "Lessons/flags/lesson.md": #"""
# A/B flags, and who changes the model

An experiment reorders a flow. That is easy if the screens only collect input, and the coordinator
decides both what comes next and when to act.

Signup asks for an email and then a profile. The flag `profileFirst` swaps the two. Launch with it on,
and watch for the call to `accounts.create`.

## Tour

- `launch profileFirst=true`
- `tap next`

## Goal

The account has been created, and the user has not yet given an email. `Profile` calls the service,
because it used to be last.

Let `Signup` create the account, once, when both steps are done. No screen should call a service.

## Hint

Delete the handler in `Profile`. With none, its action goes straight to `Signup`.

## Hint

Both orders end in `finish()`.

## Solution

```diff
-  on next { call accounts.create; send next }

-  func finish() { replace Welcome }
+  func finish() { call accounts.create; replace Welcome }
```

## In UIKit

The screens hand over what was typed. The coordinator gathers it, and calls the service.

```swift
func profileDidFinish(name: String) {
  draft.name = name
  if flags.profileFirst { showEmail() } else { finish() }
}

func finish() {
  accounts.create(draft)
  nav.setViewControllers([makeWelcome()], animated: true)
}
```

"""#,
    "Lessons/injection/checks.flow": #"""
import "injection.flow"

scenario "The albums load, and a song plays" {
  launch
  expect trace [Albums.didLoad, library.load]
  tap select
  expect calls(player.play) == 0
  tap select
  expect stack [Albums, Album, Song]
  expect trace [Song.didAppear, player.play]
}

"""#,
    "Lessons/injection/injection.flow": #"""
// Injecting services

service library { load }
service player { play }

screen Albums {
  needs library, player
  action select
  on didLoad { call library.load }
  on select { push Album }
}

screen Album {
  needs player
  action select
  on select { push Song }
}

screen Song {
  needs player
  on didAppear { call player.play }
}

@main coordinator Music {
  stack main
  start { push Albums; root main }
}

"""#,
    "Lessons/injection/lesson.md": #"""
# Injecting services

Whoever creates a screen must give it what it needs. In a model, a `needs` line stands for the
arguments of an initializer.

In this music app each screen creates the next. Go down to a song, and watch who calls `player`.

## Tour

- `tap select`
- `tap select`

## Goal

Only `Song` plays anything, but `list Albums` and `list Album` show that both need `player`, just to
pass it down. Each new service for `Song` would change all three.

Let `Music` create every screen, and leave each screen needing only what it calls.

## Hint

Move the two `on select` handlers into `Music`, as in the first lesson. The root has every service.

## Hint

`Albums` then needs only `library`, and `Album` needs no `needs` line at all.

## Solution

```diff
 screen Albums {
-  needs library, player
+  needs library
   action select
   on didLoad { call library.load }
-  on select { push Album }

 screen Album {
-  needs player
   action select
-  on select { push Song }

   start { push Albums; root main }
+  on Albums.select { push Album }
+  on Album.select { push Song }
```

## In UIKit

The coordinator holds the services, and each screen's initializer says truly what it uses.

```swift
final class MusicCoordinator {
  let library: Library
  let player: Player

  func albumDidSelect(_ song: Song) {
    let screen = SongViewController(song, player: player)
    nav.pushViewController(screen, animated: true)
  }
}
```

"""#,
    "Lessons/old-app/checks.flow": #"""
import "old-app.flow"

scenario "Saving frees Password" {
  tap settings
  tap changePassword
  tap next
  expect alive(Password) == 1
  tap save
  expect stack [Home, Settings]
  expect alive(Password) == 0
}

scenario "A cancelled swipe keeps it, and a whole one frees it" {
  tap settings
  tap changePassword
  swipe back cancel
  expect alive(Password) == 1
  swipe back
  expect alive(Password) == 0
}

scenario "The back menu frees it" {
  tap settings
  tap changePassword
  tap next
  back to Home
  expect alive(Password) == 0
}

"""#,
    "Lessons/old-app/lesson.md": #"""
# Adopting the pattern in an old app

You need not convert an app all at once. A new flow can have a coordinator even where the screens
above it still push each other. But it then has no parent coordinator to hold it.

Here the old `Settings` screen starts a new `Password` flow, and keeps it in a static variable, which a
model writes as `owned by app`.

## Tour

- `tap settings`
- `tap changePassword`
- `back`

## Goal

The static variable still holds `Password`. That is only a warning, since the next one will replace
it, but until then it keeps whatever the user typed.

Make `Password` live exactly as long as its screens. Leave `Home` and `Settings` navigating as they do:
their turn will come.

## Hint

Something already lives exactly that long: the flow's first screen.

## Hint

With `owned by screen`, the first screen that a coordinator creates holds it.

## Solution

```diff
-  on changePassword { start Password owned by app }
+  on changePassword { start Password owned by screen }
```

## In UIKit

The usual ownership is turned round, so the coordinator must hold neither that screen nor its
navigation controller strongly.

```swift
final class PasswordCoordinator: OldPasswordDelegate {
  weak var nav: UINavigationController?

  func start() {
    let first = OldPasswordViewController()
    first.delegate = self     // weak
    first.coordinator = self  // strong, until a parent can take over
    nav?.pushViewController(first, animated: true)
  }
}
```

"""#,
    "Lessons/old-app/old-app.flow": #"""
// Adopting the pattern in an old app

screen Home {
  action settings
  on settings { push Settings }
}

screen Settings {
  action changePassword
  on changePassword { start Password owned by app }
}

screen OldPassword { action next }
screen NewPassword { action save }

// Stands for the app delegate, which only sets up the window.
@main coordinator App {
  stack main
  start { push Home; root main }
}

coordinator Password {
  start { push OldPassword }
  on OldPassword.next { push NewPassword }
  on NewPassword.save { pop to Settings }
}

"""#,
    "Lessons/phone-and-pad/checks.flow": #"""
import "phone-and-pad.flow"

scenario "A phone pushes the note" {
  launch phone
  tap select
  expect stack [List, Note]
}

scenario "A pad shows one note beside the list" {
  launch pad
  tap select
  expect visible(List) && visible(Note)
  tap select
  expect stack [Note]
}

scenario "Sharing works" for each idiom {
  tap select
  tap share
  expect top == Share
}

"""#,
    "Lessons/phone-and-pad/lesson.md": #"""
# Phone and pad

Screens that don't navigate can be arranged in another way without being touched. Only the coordinator
changes.

This notes app was written for a phone. See how it does on a pad.

## Tour

- `launch pad`
- `tap select`
- `tap share`

## Goal

It crashed: on a pad an action sheet is a popover, and has to point at something. Before that, it used
the whole screen for one column. Mend both, and leave the phone as it is.

- Present the action sheet `anchored`.
- Add `coordinator Notes for pad { … }`. It inherits all that it does not write again. Give it two
  stacks, shown by `root split(sidebar, detail)`, with the list in the first and the chosen note in the
  second.

## Hint

The variant needs `stack sidebar, detail`, its own `start`, and its own `on List.select`.

## Hint

`push` would pile up notes beside the list. `replace Note on detail` shows one at a time.

## Solution

```diff
-  on Note.share { present Share }
-}
+  on Note.share { present Share anchored }
+}
+
+coordinator Notes for pad {
+  stack sidebar, detail
+  start { push List; root split(sidebar, detail) }
+  on List.select { replace Note on detail }
+}
```

## In UIKit

Choose the coordinator once, at the top. The same screens serve both.

```swift
let isPad = window.traitCollection.userInterfaceIdiom == .pad
notes = isPad ? SplitCoordinator(window) : StackCoordinator(window)

// In SplitCoordinator:
func listDidSelect(_ note: Note) {
  detail.setViewControllers([makeScreen(note)], animated: false)
  split.show(.secondary)
}
```

"""#,
    "Lessons/phone-and-pad/phone-and-pad.flow": #"""
// Phone and pad

screen List { action select }
screen Note { action share }
actionSheet Share { action copy, cancel }

@main coordinator Notes {
  stack main
  start { push List; root main }
  on List.select { push Note }
  on Note.share { present Share }
}

"""#,
    "Lessons/retain-cycles/checks.flow": #"""
import "retain-cycles.flow"

scenario "Applying frees Filters and its form" {
  tap filter
  expect tree Search(Filters)
  tap apply
  expect top == Results && alive(Filters) == 0 && alive(Form) == 0
}

scenario "So does swiping down" {
  tap filter
  swipe down
  expect top == Results && alive(Filters) == 0
}

scenario "Going back from the price frees that screen" {
  tap filter
  tap choosePrice
  expect stack [Form, Price]
  back
  expect alive(Price) == 0
}

"""#,
    "Lessons/retain-cycles/lesson.md": #"""
# Retain cycles

Releasing a coordinator frees it only if nothing else holds it. It holds its stack, and the stack holds
its screens. If one of those holds the coordinator, they keep each other alive.

`Search` does everything right here: it releases `Filters` on every way out.

## Tour

- `tap filter`
- `tap apply`

## Goal

Read the `cycle` line: each arrow is a strong reference, with the line that made it. One of them points
the wrong way, from the owned to its owner.

Break that cycle. There is a second one somewhere in the app, and the checks will lead you to it.

## Hint

A delegate is weak unless the screen says `strong delegate`, which stands for a `var delegate` with no
`weak`.

## Hint

`keep self` stands for a stored closure that captures `self`. With `[weak self]` it holds nothing, and
the model needs no line for it.

## Solution

```diff
 screen Form {
-  strong delegate

 screen Price {
-  on didLoad { keep self as "slider.onChange" }
```

## In UIKit

What points up is weak, whether it is a property or a closure.

```swift
weak var delegate: FormDelegate?

override func viewDidLoad() {
  super.viewDidLoad()
  slider.onChange = { [weak self] price in self?.show(price) }
}
```

"""#,
    "Lessons/retain-cycles/retain-cycles.flow": #"""
// Retain cycles

screen Results { action filter }

screen Form {
  strong delegate
  action apply, choosePrice
}

screen Price {
  on didLoad { keep self as "slider.onChange" }
}

@main coordinator Search {
  stack main
  start { push Results; root main }
  on Results.filter { start Filters; present Filters.nav }
  on Filters.finished { dismiss; release Filters }
  on didDismiss { release Filters }
}

coordinator Filters {
  stack nav
  event finished
  start { push Form }
  on Form.choosePrice { push Price }
  on Form.apply { send finished }
}

"""#,
    "Lessons/screens/checks.flow": #"""
import "screens.flow"

scenario "Finishing a book from the list goes back to the list" {
  tap browse
  tap select
  tap read
  expect stack [Home, List, Book, Reader]
  tap finish
  expect stack [Home, List]
}

scenario "Finishing the book of the day goes home" {
  tap bookOfTheDay
  tap read
  expect stack [Home, Book, Reader]
  tap finish
  expect stack [Home]
}

"""#,
    "Lessons/screens/lesson.md": #"""
# Why screens should not navigate

A screen that pushes the next one knows its own place in the app. That works until it is shown from
somewhere else.

In this bookshop, `Book` pushes `Reader`, and `Reader` goes back to the `List` when you finish. Then
someone added a book of the day to the home screen.

After each step you see what happened, the screens, the objects that run the flow, and what you could
do next.

## Tour

- `tap bookOfTheDay`
- `tap read`
- `tap finish`

## Goal

`Reader` assumed that a `List` was underneath. It can't know: only `App`, which sees the whole flow,
can.

In the file, an `action` is something to tap, and a handler says what follows:

```flow
on select { push Book }       // in List: the screen decides
on Home.browse { push List }  // in App: Home only tells its delegate
```

Move the handlers of all three screens into `App`. Finishing should go back to the list if there is one,
and otherwise to the home screen.

## Hint

Delete `on select { push Book }` from `List`, and write `on List.select { push Book }` in `App`. Do
the same for the other two.

## Hint

`contains(List)` asks whether the stack holds a `List`, and `pop to root` goes to its first screen.

## Solution

```diff
   action select
-  on select { push Book }

   action read
-  on read { push Reader }

   action finish
-  on finish { pop to List }

   on Home.bookOfTheDay { push Book }
+  on List.select { push Book }
+  on Book.read { push Reader }
+  on Reader.finish {
+    if contains(List) { pop to List } else { pop to root }
+  }
```

## In UIKit

A screen says what happened, and never what comes next.

```swift
final class ReaderViewController: UIViewController {
  weak var delegate: ReaderDelegate?

  @objc func finishTapped() {
    delegate?.readerDidFinish()  // no navigationController here
  }
}
```

"""#,
    "Lessons/screens/screens.flow": #"""
// Why screens should not navigate

screen Home { action browse, bookOfTheDay }

screen List {
  action select
  on select { push Book }
}

screen Book {
  action read
  on read { push Reader }
}

screen Reader {
  action finish
  on finish { pop to List }
}

@main coordinator App {
  stack main
  start { push Home; root main }
  on Home.browse { push List }
  on Home.bookOfTheDay { push Book }
}

"""#,
    "Lessons/sheets/checks.flow": #"""
import "sheets.flow"

scenario "Send and Cancel each free Compose" {
  tap write
  tap send
  expect tree Mail
  tap write
  tap cancel
  expect tree Mail
  expect top == Inbox
}

scenario "Half a swipe keeps it" {
  tap write
  swipe down cancel
  expect tree Mail(Compose)
}

scenario "A whole swipe frees it, from either screen" {
  tap write
  swipe down
  expect tree Mail
  tap write
  tap attach
  expect top == Files
  swipe down
  expect tree Mail
  expect top == Inbox
}

"""#,
    "Lessons/sheets/lesson.md": #"""
# Sheets and the swipe down

Since iOS 13 a modal is a sheet unless it says otherwise, and the user can pull a sheet down. That is
one more way out that calls none of your buttons.

`Mail` presents `Compose` in a sheet, and releases it on Send and on Cancel.

## Tour

- `tap write`
- `swipe down`

## Goal

The sheet went, and `Compose` stayed, with its stack and its screens.

Free it when the user swipes it away. Keep the swipe: people expect it.

## Hint

Whoever presented a sheet gets `on didDismiss { … }` once the user has swiped it away.

## Hint

`didDismiss` never comes for a `dismiss` in code, so the other `release` must stay.

## Solution

```diff
   on Compose.finished { dismiss; release Compose }
+  on didDismiss { release Compose }
```

## In UIKit

Set the delegate on what you present, which here is the navigation controller.

```swift
func inboxDidTapWrite() {
  let compose = ComposeCoordinator()
  self.compose = compose
  compose.nav.presentationController?.delegate = self
  nav.present(compose.nav, animated: true)
}

// For the user's swipe only, never for dismiss(animated:).
func presentationControllerDidDismiss(_: UIPresentationController) {
  compose = nil
}
```

"""#,
    "Lessons/sheets/sheets.flow": #"""
// Sheets and the swipe down

screen Inbox { action write }
screen Draft { action send, cancel, attach }
screen Files

@main coordinator Mail {
  stack main
  start { push Inbox; root main }
  on Inbox.write { start Compose; present Compose.nav }
  on Compose.finished { dismiss; release Compose }
}

coordinator Compose {
  stack nav
  event finished
  start { push Draft }
  on Draft.attach { push Files }
  on Draft.send { send finished }
  on Draft.cancel { send finished }
}

"""#,
    "Lessons/stack-delegate/checks.flow": #"""
import "stack-delegate.flow"

scenario "Going back within Checkout keeps it" {
  tap checkOut
  tap next
  back
  swipe back cancel
  expect tree Shop(Checkout)
  tap next
  expect stack [Cart, Address, Payment]
}

scenario "The swipe frees it" {
  tap checkOut
  swipe back
  expect tree Shop
}

scenario "The back menu frees it" {
  tap checkOut
  tap next
  back to Cart
  expect tree Shop
}

"""#,
    "Lessons/stack-delegate/lesson.md": #"""
# The same leak, fixed as the stack's delegate

Without a wrapper, a coordinator can be the navigation controller's delegate itself. A model says
`watch`. It then gets `didShow` after each transition, and `didPop` for the screen that the transition
came from.

This `Shop` releases `Checkout` when `Address` is popped. That works for the button and the swipe. But
a long press on Back opens a menu of all the earlier screens.

## Tour

- `tap checkOut`
- `tap next`
- `back to Cart`

## Goal

A transition comes from one screen, the old top. That was `Payment`, and `Address` went without a word.

flowsim suggests the wrapper again, but this time do without. Keep `Checkout` as a child of `Shop`, and
free it however many screens go at once.

## Hint

Adding `on didPop Payment` would free it too soon, on the way back to `Address`. Ask what is left,
not what went.

## Hint

`on didShow { … }` runs after every push and pop. There, `contains(Address)` says whether that screen
is on the stack, and `has(Checkout)` whether there is a child to release.

## Solution

```diff
-  on didPop Address { release Checkout }
+  on didShow {
+    if has(Checkout) && !contains(Address) { release Checkout }
+  }
```

## In UIKit

A navigation controller has only one delegate, so this breaks if a child takes that place:
`example delegate-slot` shows how.

```swift
func navigationController(
  _ nav: UINavigationController, didShow _: UIViewController, animated: Bool
) {
  children.removeAll { !nav.viewControllers.contains($0.firstScreen) }
}
```

"""#,
    "Lessons/stack-delegate/stack-delegate.flow": #"""
// The same leak, fixed as the stack's delegate

screen Cart { action checkOut }
screen Address { action next }
screen Payment

@main coordinator Shop {
  stack main
  start { watch; push Cart; root main }
  on Cart.checkOut { start Checkout }
  on didPop Address { release Checkout }
}

coordinator Checkout {
  start { push Address }
  on Address.next { push Payment }
}

"""#,
  ]
}
