// The rules of navigation, over ids. 0 is never an id, and stands for none.
//
// Navigation holds no object and calls no code. A command changes its tables at once, and what the
// platform must then do comes back as notices:
//
// - After each command, carry out `_navNextNotice(false)` until it is nil, while the arguments are
//   still held. That keeps the strong references right.
// - When the main queue is idle, do the same with `_navNextNotice(true)`. That runs the rounds.
//
// The code that a notice runs may give commands of its own. A command that returns a string has
// found a fault, by its kind's name, and has changed nothing unless it says otherwise.

// MARK: Controllers and windows

/// A `screen` is any other controller. Its children show side by side, unless they are hidden.
enum _NavKind { case screen, stack, tabs, split, window }

/// A window starts hidden.
func _navCreate(_ kind: _NavKind) -> Int
/// For `deinit`. Its children lose their parent, and no notice names it again.
func _navForget(_ id: Int)
/// Shows or hides a window, or a screen's child whose view is not in its host's, such as a page.
func _navSetHidden(_ id: Int, _ isHidden: Bool)
/// Only splits ask for the width. It is compact until this is called.
func _navSetRegularWidth(_ isRegular: Bool)

// MARK: Notices

enum _NavNotice: String {
  // These follow a command at once.

  /// The transition holds `view` once more, until a matching `release`.
  case keep
  /// `view` now holds exactly `_navChildren(view)`. A window's one child is its root.
  case children
  /// `view` now holds `other` as its modal, or none.
  case presents
  /// `view.willMove(toParent: other)`. Never sent for a screen's children, nor is `didMove`.
  case willMove

  // These come in rounds, in about this order. Containers hear them too, before their children.

  /// Load its view, unless that has been done.
  case load
  /// A modal has loaded and is about to appear: the last moment for a popover's anchor.
  case willPresent
  case willDisappear, willAppear, didDisappear, didAppear
  /// For the delegate of the stack `view`, which shows `other`. If the change was animated, `from`
  /// is the screen that was last before.
  case willShow, didShow
  /// `view.didMove(toParent: other)`.
  case didMove
  /// The user has swiped the modal `view` away: `presentationControllerDidDismiss`.
  case didDismiss
  /// `view` is a token that `_navAfterTransition` was given.
  case completion
  /// It has left its window, and the transition is over. Sent for all that it contains too.
  case closed
  case release
}

/// `[name, view, other, from]`: a `_NavNotice`'s raw value and three ids.
func _navNextNotice(_ runsRounds: Bool) -> [Any]?
/// Asks for a `completion` notice at the end of the next round.
func _navAfterTransition(_ token: Int)

// MARK: Containers
// A controller that is put in a container is taken from any other place that it has.

/// Faults: `shown-twice`.
func _navPush(_ stack: Int, _ view: Int, _ isAnimated: Bool) -> String?
/// Removes the last screen, unless it is the only one.
func _navPop(_ stack: Int, _ isAnimated: Bool)
/// Removes the screens after `view`. Faults: `not-on-stack`.
func _navPopTo(_ stack: Int, _ view: Int, _ isAnimated: Bool) -> String?
/// `setViewControllers` of a stack, tabs or a split, or a page controller's pages. Those that stay
/// hear nothing. Tabs keep their selection, or else its position. Faults: `shown-twice`.
func _navSetChildren(_ container: Int, _ views: [Int], _ isAnimated: Bool) -> String?
/// `addChild`. Does nothing if it is there already, or if it contains the host.
func _navAddChild(_ host: Int, _ view: Int)
/// `removeFromParent`, from any kind of container.
func _navRemoveFromParent(_ view: Int)
/// Selects a tab, or the column that a collapsed split shows. Until then that is its last.
func _navSelect(_ container: Int, _ child: Int)
/// Makes `view` a split's last column, keeping the first, and shows it even if that is collapsed.
func _navShowDetail(_ split: Int, _ view: Int)

// MARK: Modals and roots

enum _NavStyle {
  /// What is below it disappears.
  case fullScreen
  /// What is below it stays, and it has no swipe: `overFullScreen`, `custom`, and alerts.
  case overFullScreen
  /// The same, for `currentContext`, `overCurrentContext` and search. It refuses no other modal.
  case inContext
  case sheet, popover
  /// Full screen, but it can be swiped away.
  case zoom
}

/// Faults: `not-in-window`, `already-presenting`, `shown-twice`. A caller that has a place in a
/// window may present before it has appeared, and straight after a dismissal.
func _navPresent(_ caller: Int, _ view: Int, _ style: _NavStyle, _ isAnimated: Bool) -> String?
/// Removes all that is above the caller's layer, or else that layer. False if there was no modal.
func _navDismiss(_ caller: Int, _ isAnimated: Bool) -> Bool
/// `view` may be 0. Faults: `root-swap-under-modal`, but the root is replaced and the modals go.
func _navSetRoot(_ window: Int, _ view: Int) -> String?

// MARK: The user
// Whether a button shows, a recogniser is enabled or a delegate agrees is for the caller to check.

/// What Back can act on in a window, the usual one first: visible stacks with an earlier screen, and
/// the column of a collapsed split that has an earlier column.
func _navBackTargets(_ window: Int) -> [Int]
/// The Back button or a whole swipe, on one of those.
func _navGoBack(_ target: Int)
/// A back swipe that is let go of. Its callbacks come as a round. Changes to that stack wait until
/// the screen is back, and find no fault.
func _navCancelBackSwipe(_ target: Int)
/// The window's last modal, if its style lets it be swiped away, else 0.
func _navSwipeableModal(_ window: Int) -> Int
func _navSwipeDown(_ window: Int)
func _navCancelSwipeDown(_ window: Int)
/// A tap that `shouldSelect` has allowed. On the selected tab it pops to the root.
func _navTapTab(_ tab: Int)

// MARK: Questions

func _navChildren(_ id: Int) -> [Int]
/// A popped screen keeps its parent until just before `didDisappear`.
func _navParent(_ id: Int) -> Int
/// The selected tab, a stack's last screen, or the column that a collapsed split shows.
func _navSelected(_ container: Int) -> Int
/// `presentedViewController`: the modal just above its layer.
func _navPresented(_ id: Int) -> Int
/// `presentingViewController`. A dismissed modal keeps it until just before `didDisappear`.
func _navPresenting(_ id: Int) -> Int
/// The window in which it has a place, on view or not.
func _navWindow(_ id: Int) -> Int
/// What the user can touch in a window: all that shows in its last layer, containers first.
func _navVisible(_ window: Int) -> [Int]
/// The last of those that is a screen and is not a screen's child.
func _navTopScreen(_ window: Int) -> Int

/// These four are true of the controller that moves, not of those inside it, until its round ends.
func _navIsMovingToParent(_ id: Int) -> Bool
func _navIsMovingFromParent(_ id: Int) -> Bool
func _navIsBeingPresented(_ id: Int) -> Bool
func _navIsBeingDismissed(_ id: Int) -> Bool

/// If not, code that flowsim cannot see may have shown it, so its `not-in-window` is only a guess.
func _navHasBeenInWindow(_ id: Int) -> Bool
