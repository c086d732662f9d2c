// What the dependency containers share.

/// One registration, and the instance that its scope keeps.
final class _Service {
  enum Lifetime { case transient, graph, kept, shared }

  /// How deeply resolving is nested, and the services that keep an instance until it is over.
  static var depth = 0
  static var graph: [_Service] = []

  var lifetime: Lifetime
  var instances: [Any] = []
  weak var shared: AnyObject?
  /// Run on a new instance once it is cached, so that two services can refer to each other.
  var completions: [(Any, Any) -> Void] = []

  init(_ lifetime: Lifetime) { self.lifetime = lifetime }

  func instance(resolver: Any, _ make: () -> Any) -> Any {
    for instance in instances { return instance }
    if let shared { return shared }
    _Service.depth += 1
    defer { _Service.leave() }
    let made = make()
    // Making it may have resolved it already, by way of something that it needs.
    for instance in instances { return instance }
    keep(made)
    for completion in completions { completion(resolver, made) }
    return made
  }

  func reset() {
    instances = []
    shared = nil
  }

  private func keep(_ instance: Any) {
    switch lifetime {
    case .transient: break
    case .kept: instances = [instance]
    case .shared: if !_isUnknown(instance) { shared = instance as? AnyObject }
    case .graph:
      instances = [instance]
      _Service.graph.append(self)
    }
  }

  private static func leave() {
    depth -= 1
    guard depth == 0 else { return }
    for service in graph { service.reset() }
    graph = []
  }
}

/// Registrations by the type that they give and an optional name.
struct _Registry<Entry> {
  private var entries: [String: [(type: Any.Type, entry: Entry)]] = [:]

  var all: [Entry] { entries.values.flatMap { $0.map { $0.entry } } }

  mutating func add(_ entry: Entry, for type: Any.Type, named name: Any?) {
    let key = key(type, name)
    entries[key] = [(type: type, entry: entry)] + (entries[key] ?? [])
  }

  /// The newest first. Types of one name are told apart where they can be.
  func entries(for type: Any.Type, named name: Any?) -> [Entry] {
    let named = entries[key(type, name)] ?? []
    let exact = named.filter { _identical($0.type, type) }
    return (exact.isEmpty ? named : exact).map { $0.entry }
  }

  private func key(_ type: Any.Type, _ name: Any?) -> String {
    let typeName = _isUnknown(type) ? "" : _typeName(type)
    return _isUnknown(name) || name == nil ? typeName : "\(typeName) \(_describe(name))"
  }
}

/// Calls a function with as many arguments as there are.
func _call(_ function: Any, with a: [Any]) -> Any {
  switch _count(a) {
  case 0: function()
  case 1: function(a[0])
  case 2: function(a[0], a[1])
  case 3: function(a[0], a[1], a[2])
  case 4: function(a[0], a[1], a[2], a[3])
  case 5: function(a[0], a[1], a[2], a[3], a[4])
  case 6: function(a[0], a[1], a[2], a[3], a[4], a[5])
  case 7: function(a[0], a[1], a[2], a[3], a[4], a[5], a[6])
  case 8: function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7])
  case 9: function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8])
  default: function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9])
  }
}
