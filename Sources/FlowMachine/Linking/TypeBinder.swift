import FlowCode

/// Finds what the names in a written type refer to.
struct TypeBinder {
  typealias Form = DeclaredType.Form

  unowned(unsafe) let program: Program
  let scope: Scope
  /// An inheritance clause cannot depend on what it inherits.
  var skipsInherited = false
  /// The arguments of the generic alias that is being expanded.
  var substitutions: [String: Form] = [:]
  var depth = 0

  private var builtIn: BuiltInTypes { program.builtIn }

  func bind(_ expression: TypeExpression) -> Form {
    switch expression {
    case .named(let name, let arguments):
      let arguments = arguments.map(bind)
      return find(name, arguments) ?? apply(program.undeclared(name), arguments)
    case .nested(let base, let name, let arguments):
      let arguments = arguments.map(bind)
      if case .named(let module, _) = base, program.globals.isModule(module),
        case let qualified = program.globals.members(program.symbols[name], of: module).first(
          where: \.isType),
        qualified != nil || find(module, []) == nil
      {
        return qualified.map { form(of: $0, arguments) } ?? bind(.named(name))
      }
      let outer = bind(base)
      guard case .fixed(let type) = outer else { return .member(outer, name, arguments: arguments) }
      let nested = nestedType(name, in: type.nominal)
      guard let nested, case .nominal = nested else {
        guard let nested else { return apply(program.undeclared("\(type.name).\(name)"), []) }
        let form = form(of: nested, arguments)
        if case .fixed = form { return form }
        return .member(outer, name, arguments: arguments)
      }
      return form(of: nested, arguments)
    case .optional(let wrapped, _): return apply(builtIn.optional, [bind(wrapped)])
    case .tuple(let elements, let labels):
      return apply(builtIn.tuple, elements.map(bind), labels: labels.map { program.symbols[$0] })
    case .function(let parameters, let result):
      return apply(builtIn.function, ([result] + parameters).map(bind))
    case .metatype(let base): return apply(builtIn.metatype, [bind(base)])
    case .composition(let members): return apply(builtIn.composition, members.map(bind))
    }
  }

  /// Nil if nothing in scope has that name.
  func find(_ name: String, _ arguments: [Form]) -> Form? {
    if let substitute = substitutions[name] { return substitute }
    if scope.generics.contains(name) { return .parameter(name) }
    switch name {
    case "Self": return .selfType
    case "Any", "_": return .fixed(program.types.open)
    case "AnyObject": return .fixed(builtIn.anyObject.type)
    case "Void": return apply(builtIn.tuple, [])
    default: break
    }
    var enclosing = scope.owner
    while let owner = enclosing {
      if let index = owner.generics.firstIndex(of: name) {
        return .argument(of: .passUnretained(owner), index)
      }
      let isOwnClause = skipsInherited && owner === scope.owner
      let nested =
        isOwnClause ? owner.ownType(named: program.symbols[name]) : nestedType(name, in: owner)
      if let nested { return form(of: nested, arguments) }
      enclosing = owner.outerScope.owner
    }
    let global = program.globals.members(program.symbols[name], from: scope.file)
    // In `class Cache: Cache`, the superclass is another module's.
    let found = global.first { member in
      guard case .nominal(let nominal) = member else { return member.isType }
      return !(skipsInherited && nominal === scope.owner && arguments.isEmpty && global.count > 1)
    }
    return found.map { form(of: $0, arguments) }
  }

  func nestedType(_ name: String, in owner: Nominal) -> Member? {
    let symbol = program.symbols[name]
    if let own = owner.ownType(named: symbol) { return own }
    guard program.hasAllExtensions else { return nil }
    let inherited = owner.ancestors.compactMap { $0.ownType(named: symbol) }
    return inherited.first {
      if case .alias(let alias, _) = $0 { alias.kind == .alias } else { true }
    }
      ?? inherited.first
  }

  func form(of member: Member, _ arguments: [Form]) -> Form {
    if case .nominal(let nominal) = member { return apply(nominal, arguments) }
    guard case .alias(let alias, let aliasScope) = member, depth < 16 else {
      return .fixed(program.types.open)
    }
    guard alias.kind == .alias, let target = alias.target else {
      return .member(.selfType, alias.name, arguments: [])
    }
    var inner = TypeBinder(program: program, scope: aliasScope, depth: depth + 1)
    for (index, name) in alias.generics.enumerated() {
      inner.substitutions[name] =
        index < arguments.count ? arguments[index] : .fixed(program.types.open)
    }
    // A type's own `typealias Element = Element` means the global one.
    if target == .named(alias.name) {
      inner = TypeBinder(program: program, scope: Scope(file: aliasScope.file), depth: depth + 1)
    }
    let form = inner.bind(target)
    guard alias.generics.isEmpty, !arguments.isEmpty, case .fixed(let type) = form, !type.isOpen
    else { return form }
    return apply(type.nominal, arguments)
  }

  private func apply(_ nominal: Nominal, _ arguments: [Form], labels: [Symbol] = []) -> Form {
    let fixed = arguments.compactMap { if case .fixed(let type) = $0 { type } else { nil } }
    return fixed.count == arguments.count
      ? .fixed(program.types.apply(nominal, to: fixed, labels: labels))
      : .applied(.passUnretained(nominal), arguments, labels: labels)
  }
}

/// Gives a bound type its generic arguments.
struct TypeResolver {
  unowned(unsafe) let program: Program

  private var open: RuntimeType { program.types.open }

  func resolve(_ form: DeclaredType.Form, in context: TypeContext, depth: Int = 0) -> RuntimeType {
    guard depth < 12 else { return open }
    switch form {
    case .fixed(let type): return type
    case .parameter(let name): return context.generics?.types[name] ?? open
    case .selfType: return context.selfType
    case .argument(let owner, let index):
      let arguments = view(context.selfType, as: owner.takeUnretainedValue())?.arguments ?? []
      return index < arguments.count ? arguments[index] : open
    case .applied(let nominal, let arguments, let labels):
      let arguments = arguments.map { resolve($0, in: context, depth: depth + 1) }
      return program.types.apply(nominal.takeUnretainedValue(), to: arguments, labels: labels)
    case .member(let base, let name, let arguments):
      let arguments = arguments.map {
        DeclaredType.Form.fixed(resolve($0, in: context, depth: depth + 1))
      }
      return member(
        name, of: resolve(base, in: context, depth: depth + 1), arguments, depth: depth + 1)
    }
  }

  /// A type as one of its superclasses, with that one's generic arguments.
  func view(_ type: RuntimeType, as ancestor: Nominal) -> RuntimeType? {
    var current = type
    for _ in type.nominal.lineage {
      if current.nominal === ancestor { return current }
      guard let parent = current.nominal.superclassType else { break }
      current = parent.resolved(in: TypeContext(selfType: current))
    }
    return nil
  }

  private func member(
    _ name: String, of type: RuntimeType, _ arguments: [DeclaredType.Form], depth: Int
  ) -> RuntimeType {
    guard !type.isOpen else { return open }
    let context = TypeContext(selfType: type)
    for owner in type.nominal.lineage {
      guard let index = owner.generics.firstIndex(of: name) else { continue }
      return resolve(.argument(of: .passUnretained(owner), index), in: context)
    }
    let binder = TypeBinder(program: program, scope: type.nominal.outerScope)
    guard let nested = binder.nestedType(name, in: type.nominal) else { return open }
    guard case .alias(let associated, let scope) = nested, associated.kind == .associated else {
      return resolve(binder.form(of: nested, arguments), in: context, depth: depth)
    }
    let fallback = associated.target.map { TypeBinder(program: program, scope: scope).bind($0) }
    let form = scope.owner.flatMap { witness(of: name, in: $0, for: type.nominal) } ?? fallback
    return form.map { resolve($0, in: context, depth: depth) } ?? open
  }

  /// An associated type, as a property or a parameter that meets a requirement declares it.
  private func witness(of name: String, in declarer: Nominal, for conformer: Nominal)
    -> DeclaredType.Form?
  {
    let isWanted = { (type: TypeExpression?) in
      type == .named(name) || type == .optional(.named(name))
        || type == .optional(.named(name), isImplicit: true)
    }
    let own = { (name: String) in
      conformer.members(named: program.symbols[name]).filter { $0.scope.owner?.kind != .protocol }
    }
    for required in declarer.declaration.members.properties where isWanted(required.type) {
      guard let form = own(required.name).first?.variable?.type?.form else { continue }
      guard case .fixed(let type) = form else { return form }
      return .fixed(program.unwrapped(type))
    }
    for required in declarer.declaration.members.functions {
      guard let index = required.parameters.firstIndex(where: { isWanted($0.type) }) else {
        continue
      }
      let labels = required.parameters.map(\.label)
      let match = own(required.name).compactMap(\.routine).first {
        $0.function.parameters.map(\.label) == labels
      }
      if let form = match?.parameters[index].type?.form { return form }
    }
    return nil
  }
}
