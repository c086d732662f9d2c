import FlowLanguage

/// Where the running step has got to.
struct Turn {
  /// The object whose code is running, and its statement.
  var actor: ObjectID?
  var statement: StatementID?
  /// The last statement to have run, which is blamed if the step never ends.
  var latestStatement: StatementID?
  var callDepth = 0
  var statementCount = 0
  /// Rounds and `later` turns so far.
  var count = 0
  var pushCount = 0

  var isLink = false
  var isSecondTap = false
  var isHandlingDidDismiss = false
  var isAnsweringCall = false
  /// While a call is answered, the screen that it was made for, if the user has left that.
  var abandonedScreen: Subject?
  /// The stack whose last screen is off during a swipe that will be cancelled.
  var draggedStack: ObjectID?

  var changes = Changes()
}

/// What has happened since the last round.
struct Changes {
  var tabs = false
  var modals = false
  /// Any other change to a container or to the window.
  var others = false
  /// The latest animated `present` or `dismiss`.
  var modalAnimation: StatementID?
  var dismissal: StatementID?

  var any: Bool { tabs || modals || others }
}

/// What UIKit and the main queue still have to do. Entries hold their objects, unless weak.
struct Agenda: ~Copyable {
  struct StackChange {
    var stack: ObjectID
    var isAnimated: Bool
  }

  /// What the running handlers have created.
  var locals = Table<ObjectID>()
  /// Views taken from their places. An entry is emptied when its view is let go.
  var removals = Table<ObjectID?>()
  /// Weak.
  var stackChanges = Table<StackChange>()
  var completions = Table<Closure>()
  var laterBlocks = Table<Closure>()
  var deferredEdits = Table<DeferredEdit>()
  var deferredScreens = Table<ObjectID>()
  /// The layer that the user swiped down. Its content is among the removals.
  var swipedLayer: Layer?
  /// What a link's step has pushed. Weak.
  var linkPushes = Table<(screen: ObjectID, statement: StatementID?)>()

  mutating func removeAll() {
    locals.removeAll()
    removals.removeAll()
    stackChanges.removeAll()
    completions.removeAll()
    laterBlocks.removeAll()
    deferredEdits.removeAll()
    deferredScreens.removeAll()
    swipedLayer = nil
    linkPushes.removeAll()
  }
}

/// Working space, kept so that no step has to allocate.
struct Scratch: ~Copyable {
  /// The rest of each block that an `if` has interrupted.
  var continuations = Table<Range<Int>>()
  /// A stack of short lists: what a statement is about to show, or who is about to be notified.
  var list = Table<ObjectID>()
  var dying = Table<(object: ObjectID, holder: ObjectID?)>()
  var sightings = Table<Sighting>()
  var spareSightings = Table<Sighting>()
  var marks = Table<Marks>()
  var values = Table<Value>()

  /// Drops what a crash left behind.
  mutating func removeAll() {
    continuations.removeAll()
    list.removeAll()
  }
}
