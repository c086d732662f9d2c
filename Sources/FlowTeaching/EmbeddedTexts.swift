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
if let list = nav.viewControllers.last(where: { $0 is ListViewController }) {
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

screen Library
screen Player

@main coordinator App {
  stack main
  start { keep Player; push Library; root main }
  on link nowPlaying { push Player }
}

scenario "The link comes twice" {
  open nowPlaying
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
  ]
}
