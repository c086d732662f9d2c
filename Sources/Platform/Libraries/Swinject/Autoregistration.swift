import Injection

extension Container {
  @discardableResult
  func autoregister<Service>(_ type: Service.Type, name: String? = nil, initializer: Any)
    -> ServiceEntry<Service>
  {
    _autoregister(type, name, [], initializer)
  }

  @discardableResult
  func autoregister<Service>(
    _ type: Service.Type, name: String? = nil, argument: Any.Type, initializer: Any
  ) -> ServiceEntry<Service> {
    _autoregister(type, name, [argument], initializer)
  }

  @discardableResult
  func autoregister<Service>(
    _ type: Service.Type, name: String? = nil, arguments: Any.Type..., initializer: Any
  ) -> ServiceEntry<Service> {
    _autoregister(type, name, arguments, initializer)
  }

  /// Each parameter gets the argument of its type, or else is resolved.
  private func _autoregister(
    _ type: Any.Type, _ name: String?, _ argumentTypes: [Any.Type], _ initializer: Any
  ) -> ServiceEntry<Any> {
    let names = argumentTypes.map { _typeName($0) }
    let entry = ServiceEntry<Any>(in: self, argumentCount: names.count) { resolver, arguments in
      let values = _parameterTypes(initializer).map { (parameter: Any.Type?) -> Any in
        guard let parameter = _known(parameter) else { return _guess(Any.self, "resolve") }
        if let index = names.firstIndex(of: _typeName(parameter)) { return arguments[index] }
        return resolver._resolve(parameter, nil, [])
      }
      return _call(initializer, with: values)
    }
    forward(type, name: name, to: entry)
    return entry
  }
}

infix operator ~> : AdditionPrecedence
postfix operator ~>

func ~> <Service>(resolver: Resolver, type: Service.Type) -> Service {
  resolver._resolve(type, nil, [])
}

postfix func ~> <Service>(resolver: Resolver) -> Service {
  resolver._resolve(Service.self, nil, [])
}
