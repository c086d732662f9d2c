/// Builds the objects of a nib, a scene or a prototype, and connects them.
final class _NibLoader {
  private weak var owner: AnyObject?
  private let ownerID: String
  private weak var scene: _Scene?
  private var objects: [String: AnyObject] = [:]
  private var made: [AnyObject] = []
  private var connections: [(source: String, element: _Element)] = []

  init(owner: AnyObject?, id: String, scene: _Scene?) {
    self.owner = owner
    ownerID = id
    self.scene = scene
  }

  func object(_ id: String?) -> AnyObject? { id == ownerID ? owner : objects[id ?? ""] }

  @discardableResult
  func build(_ element: _Element) -> AnyObject? {
    guard let object = _NibObjects.make(element) else { return nil }
    fill(object, from: element)
    made.append(object)
    return object
  }

  func fill(_ object: AnyObject, from element: _Element) {
    objects[element.id] = object
    _NibObjects.applyAttributes(element, to: object)
    for part in element.children { add(part, to: object, id: element.id) }
    if let label = element["textLabel"] { object.textLabel = objects[label] }
    if let label = element["detailTextLabel"] { object.detailTextLabel = objects[label] }
  }

  func add(_ part: _Element, to object: AnyObject, id: String) {
    switch part.tag {
    case "rect", "color", "constraints", "autoresizingMask", "fontDescription", "nil": break
    case "connections": for element in part.children { connections.append((id, element)) }
    case "subviews":
      for view in buildAll(part) {
        if let stack = object as? UIStackView { stack._arrange(view, at: nil) }
        object._adopt(view)
      }
    case "state", "buttonConfiguration":
      if part["key"] == "normal" || part["key"] == "configuration", let title = part["title"] {
        object.setTitle(title, for: .normal)
      }
    case "accessibility":
      object.accessibilityIdentifier = part["identifier"]
      object.accessibilityLabel = part["label"]
    case "userDefinedRuntimeAttributes":
      for element in part.children { _NibObjects.applyRuntimeAttribute(element, to: object) }
    case "items", "toolbarItems", "leftBarButtonItems", "rightBarButtonItems":
      _set(object, part.tag, buildAll(part))
    case "prototypes", "cells": for element in part.children { register(element, in: object) }
    case "collectionReusableView": register(part, in: object)
    case "sections":
      object._staticCells = part.children.map { $0.child("cells").map { buildAll($0) } ?? [] }
    default: addKeyed(part, to: object)
    }
  }

  private func addKeyed(_ part: _Element, to object: AnyObject) {
    guard let key = part["key"] else { return }
    if key == "contentView" {
      fill(object.contentView, from: part)
    } else if part["id"] != nil, let value = build(part) {
      _set(object, key, value)
    }
  }

  private func buildAll(_ list: _Element) -> [AnyObject] { list.children.compactMap { build($0) } }

  private func register(_ element: _Element, in list: _ListView) {
    guard let identifier = element["reuseIdentifier"] else { return }
    let prototype = _Prototype(element: element, ownerID: ownerID, scene: scene)
    switch element["key"] {
    case "sectionHeaderView":
      list._supplementKinds.append(UICollectionView.elementKindSectionHeader)
    case "sectionFooterView":
      list._supplementKinds.append(UICollectionView.elementKindSectionFooter)
    default: break
    }
    list._reusable.register(prototype, as: identifier)
  }

  // MARK: Connections

  /// Makes those whose ends exist. A scene's others wait for its view.
  func connect() {
    let due = connections
    connections = []
    for connection in due {
      let id = connection.element["destination"]
      if connection.element.tag == "outletCollection" || id != ownerID && object(id) == nil {
        connections.append(connection)
      } else {
        make(connection.element, from: object(connection.source))
      }
    }
  }

  /// Makes the rest, wakes the objects and lets go of them.
  func finish() {
    var collections: [String: [AnyObject]] = [:]
    for (id, element) in connections where element.tag == "outletCollection" {
      guard let source = object(id), let name = element["property"] else { continue }
      let member = object(element["destination"]) ?? NSLayoutConstraint()
      if name == "gestureRecognizers" {
        source.addGestureRecognizer(member)
      } else {
        collections[id + " " + name, default: []].append(member)
      }
    }
    for (key, members) in collections {
      let parts = _split(key, " ")
      _set(object(parts[0])!, parts[1], members)
    }
    for (id, element) in connections { make(element, from: object(id)) }
    let awakening = made
    connections = []
    made = []
    for object in awakening where _isAppType(object) { _tell(object, "awakeFromNib()") }
    objects = [:]
  }

  private func make(_ element: _Element, from source: AnyObject?) {
    guard let source else { return }
    let destination = object(element["destination"])
    switch element.tag {
    case "outlet":
      guard let name = element["property"] else { return }
      (destination as? UIView)?._outletName = name
      (destination as? UIBarItem)?._outletName = name
      // Constraints are the only objects that are not built.
      let isOwner = element["destination"] == ownerID
      _set(source, name, isOwner ? destination : destination ?? NSLayoutConstraint._standIn)
    case "action": aim(source, at: destination, element)
    case "segue": scene?.attach(element, to: source)
    default: break
    }
  }

  private func aim(_ source: AnyObject, at target: AnyObject?, _ element: _Element) {
    guard let action = element["selector"] else { return }
    if let control = source as? UIControl {
      let event = element["eventType"] ?? "touchUpInside"
      control._actions.append(_ControlAction(event: event, target: _TargetAction(target, action)))
    } else if let item = source as? UIBarButtonItem {
      item.target = target
      item.action = action
    } else if let recognizer = source as? UIGestureRecognizer {
      recognizer.addTarget(target, action: action)
    }
  }
}

/// A cell that a storyboard describes, to be made as often as it is needed.
struct _Prototype {
  let element: _Element
  let ownerID: String
  weak var scene: _Scene?

  func make() -> AnyObject? {
    let loader = _NibLoader(owner: scene?.controller, id: ownerID, scene: scene)
    let cell = loader.build(element)
    loader.finish()
    return cell
  }
}
