/// The two ordered trees of objects: who contains whom, and who owns whom.
///
/// These only link rows. Reference counts are their callers' business.
extension World {
  @inline(__always)
  mutating func link(_ child: ObjectID, to parent: ObjectID, in tree: Object.Tree) {
    let previous = self[parent][tree].last
    self[child][tree].parent = parent
    self[child][tree].previous = previous
    self[parent][tree].last = child
    if let previous { self[previous][tree].next = child } else { self[parent][tree].first = child }
  }

  @inline(__always)
  mutating func unlink(_ child: ObjectID, in tree: Object.Tree) {
    let links = self[child][tree]
    guard let parent = links.parent else { return }
    if let previous = links.previous {
      self[previous][tree].next = links.next
    } else {
      self[parent][tree].first = links.next
    }
    if let next = links.next {
      self[next][tree].previous = links.previous
    } else {
      self[parent][tree].last = links.previous
    }
    self[child][tree].parent = nil
    self[child][tree].previous = nil
    self[child][tree].next = nil
  }

  @inline(__always)
  func forEachChild(of parent: ObjectID, in tree: Object.Tree, _ body: (ObjectID) -> Void) {
    var next = self[parent][tree].first
    while let child = next {
      next = self[child][tree].next
      body(child)
    }
  }

  @inline(__always)
  func firstChild(of parent: ObjectID, in tree: Object.Tree, where matches: (ObjectID) -> Bool)
    -> ObjectID?
  {
    var next = self[parent][tree].first
    while let child = next, !matches(child) { next = self[child][tree].next }
    return next
  }

  @inline(__always)
  func lastChild(of parent: ObjectID, in tree: Object.Tree, where matches: (ObjectID) -> Bool)
    -> ObjectID?
  {
    var next = self[parent][tree].last
    while let child = next, !matches(child) { next = self[child][tree].previous }
    return next
  }

  func contents(of container: ObjectID) -> [ObjectID] {
    var contents: [ObjectID] = []
    forEachChild(of: container, in: .views) { contents.append($0) }
    return contents
  }

  func contentCount(of container: ObjectID) -> Int {
    var count = 0
    forEachChild(of: container, in: .views) { _ in count += 1 }
    return count
  }

  /// The view after `view` in a walk of everything inside `root`, containers first.
  func nextView(after view: ObjectID, inside root: ObjectID) -> ObjectID? {
    if let first = self[view].views.first { return first }
    var view = view
    while view != root {
      if let next = self[view].views.next { return next }
      guard let container = self[view].container else { break }
      view = container
    }
    return nil
  }

  /// How many levels of views there are inside a view.
  func height(of view: ObjectID) -> Int {
    var height = 0
    forEachChild(of: view, in: .views) { height = max(height, self.height(of: $0) + 1) }
    return height
  }

  /// The nearest of `view` and the containers around it that matches.
  @inline(__always)
  func enclosing(_ view: ObjectID?, where matches: (ObjectID) -> Bool) -> ObjectID? {
    var next = view
    while let view = next, !matches(view) { next = self[view].container }
    return next
  }

  /// Calls `body` with every object in memory, in no particular order.
  @inline(__always)
  func forEachObject(_ body: (ObjectID) -> Void) {
    for index in objects.indices where !objects[index].isFreed { body(ObjectID(index)) }
  }

  /// Calls `body` with those in memory that are listed, or in a later row.
  @inline(__always)
  func forEachObject(
    among listed: borrowing Table<ObjectID>, orFrom row: Int, _ body: (ObjectID) -> Void
  ) {
    for index in listed.indices where !self[listed[index]].isFreed { body(listed[index]) }
    for index in row..<objects.count where !objects[index].isFreed { body(ObjectID(index)) }
  }

  @inline(__always)
  func newest(where matches: (ObjectID) -> Bool) -> ObjectID? {
    var newest: ObjectID?
    forEachObject { id in
      guard matches(id) else { return }
      if let other = newest, self[other].serial > self[id].serial { return }
      newest = id
    }
    return newest
  }
}

extension Table<ObjectID> {
  /// Sorts the rows from `start` on, oldest first.
  mutating func sortByAge(from start: Int = 0, among objects: borrowing Table<Object>) {
    sort(from: start) { objects[$0.index].serial < objects[$1.index].serial }
  }
}
