// What a database holds is an input: a query may give no row, or one that could be anything.

@propertyWrapper
struct Query<Result>: _SelfSupplied {
  private var rows: Any? = []

  init(
    _ descriptor: Any? = nil, filter: Any? = nil, sort: Any? = nil, order: Any? = nil,
    entity: Any? = nil, fetchRequest: Any? = nil, sortDescriptors: Any? = nil,
    predicate: Any? = nil, animation: Any? = nil, transaction: Any? = nil
  ) {}

  var wrappedValue: Result { rows }

  func _connected(to node: _BodyNode, as name: String, of holder: Any) -> Any {
    if let known = node.state[name] { return known }
    var connected = self
    let property = String(name.dropFirst())
    var type: Any.Type = [Any].self
    for declared in _properties(of: holder, marked: "Query")
      + _properties(of: holder, marked: "FetchRequest") where declared.name == property
    {
      type = declared.type
    }
    connected.rows = _input(type, "\(_typeName(holder)).\(property)")
    node.state[name] = connected
    return connected
  }
}

typealias FetchRequest = Query
typealias FetchedResults<Element> = [Element]

protocol PersistentModel: AnyObject, Identifiable {}

extension PersistentModel {
  var persistentModelID: Int { _identity(self) }
}

struct FetchDescriptor<Model> {
  init(predicate: Any? = nil, sortBy: Any? = nil) {}

  func _rows() -> [Model] { _input([Model].self, _siteName()) }
}

final class ModelContainer {
  let mainContext = ModelContext()

  init(for types: Any..., migrationPlan: Any? = nil, configurations: Any...) throws {}
}

final class ModelContext {
  init(_ container: Any? = nil) {}

  func insert(_ model: Any) {}
  func delete(_ model: Any) {}
  func delete(model: Any, where predicate: Any? = nil) throws {}
  func save() throws {}
  func transaction(block: () throws -> Void) throws { try block() }
  func fetchCount(_ descriptor: Any) throws -> Int { _input(Int.self, _siteName()) }

  func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] { descriptor._rows() }
}

protocol ModelActor {}

extension ModelActor {
  var modelContext: ModelContext { ModelContext() }
  var modelContainer: ModelContainer { ModelContainer() }
}

// What the macros `@Model` and `@ModelActor` add.

protocol _AttachedModel: PersistentModel {}
protocol _AttachedModelActor: ModelActor {}
