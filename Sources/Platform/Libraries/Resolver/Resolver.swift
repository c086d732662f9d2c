import Injection

protocol ResolverRegistering {}
protocol Resolving {}

extension Resolving {
  var resolver: Resolver { Resolver.root }
}

final class ResolverOptions<Service> {
  let factory: (Resolver, Resolver.Args) -> Service
  let service = _Service(.graph)
  weak var resolver: Resolver?

  init(_ resolver: Resolver, factory: @escaping (Resolver, Resolver.Args) -> Service) {
    self.resolver = resolver
    self.factory = factory
    scope(Resolver.defaultScope)
  }

  @discardableResult
  func scope(_ scope: ResolverScope) -> Self {
    service.lifetime = _isUnknown(scope) ? .kept : scope.lifetime
    if !_isUnknown(scope) { scope.services.append(service) }
    return self
  }

  @discardableResult
  func implements(_ type: Any.Type, name: Resolver.Name? = nil) -> Self {
    resolver?._registrations.add(self, for: type, named: name)
    return self
  }

  @discardableResult
  func resolveProperties(_ block: @escaping (Resolver, Service) -> Void) -> Self {
    service.completions.append(block)
    return self
  }
}

class ResolverScope {
  static let application = ResolverScopeCache()
  static let cached = ResolverScopeCache()
  static let container = ResolverScopeCache()
  static let graph = ResolverScope(.graph)
  static let shared = ResolverScope(.shared)
  static let unique = ResolverScope(.transient)

  let lifetime: _Service.Lifetime
  var services: [_Service] = []

  init(_ lifetime: _Service.Lifetime = .kept) { self.lifetime = lifetime }

  func reset() {
    for service in services { service.reset() }
  }
}

typealias ResolverScopeCache = ResolverScope

final class Resolver {
  typealias Name = String

  struct Args {
    let value: Any?

    func callAsFunction<T>() -> T { value }
    func callAsFunction<T>(_ key: String) -> T { value[key] }
    func get<T>() -> T { value }
    func get<T>(_ key: String) -> T { value[key] }
  }

  static var main = Resolver()
  static var root = main
  static var defaultScope = ResolverScope.graph
  private static var hasRegistered = false

  var _registrations = _Registry<ResolverOptions<Any>>()
  private var children: [Resolver] = []

  init(child: Resolver? = nil, parent: Resolver? = nil) {
    children = [child, parent].compactMap { $0 }
  }

  func add(child: Resolver) { children.append(child) }

  @discardableResult
  static func register(_ type: Any.Type? = nil, name: Name? = nil, factory: @escaping () -> Any)
    -> ResolverOptions<Any>
  {
    main.register(type, name: name, factory: factory)
  }

  @discardableResult
  func register(_ type: Any.Type? = nil, name: Name? = nil, factory: @escaping () -> Any)
    -> ResolverOptions<Any>
  {
    let count = _count(_parameterTypes(factory))
    let options = ResolverOptions<Any>(self) {
      _call(factory, with: Array([$0, $1].prefix(count)))
    }
    if let type = type ?? _resultType(factory) { options.implements(type, name: name) }
    return options
  }

  static func resolve<Service>(
    _ type: Service.Type = Service.self, name: Name? = nil, args: Any? = nil
  ) -> Service {
    root.resolve(type, name: name, args: args)
  }

  static func optional<Service>(
    _ type: Service.Type = Service.self, name: Name? = nil, args: Any? = nil
  ) -> Service? {
    root.resolve(type, name: name, args: args)
  }

  func optional<Service>(_ type: Service.Type = Service.self, name: Name? = nil, args: Any? = nil)
    -> Service?
  {
    resolve(type, name: name, args: args)
  }

  func resolve<Service>(_ type: Service.Type = Service.self, name: Name? = nil, args: Any? = nil)
    -> Service
  {
    if !Resolver.hasRegistered {
      Resolver.hasRegistered = true
      Resolver.registerAllServices()
    }
    guard let options = _options(type, name) else { return _guess(type, "resolve") }
    return options.service.instance(resolver: self) { options.factory(self, Args(value: args)) }
  }

  private func _options(_ type: Any.Type, _ name: Name?) -> ResolverOptions<Any>? {
    if let own = _registrations.entries(for: type, named: name).first { return own }
    return children.compactMap { $0._options(type, name) }.first
  }
}
