import FlowLanguage

/// Finds the transitions of one handler and of the methods that it calls.
struct HandlerWalk {
  private struct Call: Hashable {
    var trigger: Trigger
    var arguments: [Value?] = []
    var conditions: [Condition] = []
  }

  /// A method reached in more ways than this is followed once more, under no condition.
  private static let mostCallsOfMethod = 8

  private let program: Program
  private let handler: Handler
  private var reader: ConditionReader
  private var calls: [Call]
  private var callsByMethod: [Trigger: Set<Call>] = [:]
  /// The first transition to put something in each stack, or to start each coordinator.
  private var firstInStack: [StackReference: Int] = [:]
  private var starts: [TypeID: Int] = [:]
  private(set) var transitions: [Transition] = []

  init(_ handler: Handler, among bodies: [Trigger: Block], in program: Program, fixed: [Assignment])
  {
    self.program = program
    self.handler = handler
    reader = ConditionReader(program: program, variant: handler.owner, fixed: fixed)
    calls = [Call(trigger: handler.trigger)]
    calls[0].conditions = conditionsOfAction()
    var next = 0
    while next < calls.count {
      let call = calls[next]
      next += 1
      reader.parameters = parameters(of: call.trigger)
      reader.arguments = call.arguments
      walk(bodies[call.trigger] ?? Block(), under: call.conditions)
    }
  }

  private func conditionsOfAction() -> [Condition] {
    guard let signal = handler.trigger.signal.map({ program.signals[$0] }),
      let condition = signal.condition
    else { return [] }
    return ConditionReader(
      program: program, variant: program.types[signal.sender].variants[0], fixed: reader.fixed,
      parameters: signal.parameters, readsOnlySettings: true
    ).conditions(for: condition, being: true)
  }

  private func parameters(of trigger: Trigger) -> Run<Variable> {
    switch trigger {
    case .method(let method): program.methods[method].parameters
    case .link(let link): program.links[link].parameters
    default: trigger.signal.map { program.signals[$0].parameters } ?? Run()
    }
  }

  /// - Returns: Whether the block always returns.
  @discardableResult
  private mutating func walk(_ block: Block, under conditions: [Condition]) -> Bool {
    var conditions = conditions
    for id in block {
      switch program.code.statements[id] {
      case .return: return true
      case .branch(let test, let first, let second):
        if let value = reader.value(of: test) {
          if walk(value == 0 ? second : first, under: conditions) { return true }
          continue
        }
        let holds = reader.conditions(for: test, being: true)
        let fails = reader.conditions(for: test, being: false)
        switch (walk(first, under: conditions + holds), walk(second, under: conditions + fails)) {
        case (true, true): return true
        case (true, false): conditions += fails
        case (false, true): conditions += holds
        case (false, false): break
        }
      default: visit(id, under: conditions)
      }
    }
    return false
  }

  private mutating func visit(_ id: StatementID, under conditions: [Condition]) {
    func transition(_ verb: Transition.Verb, to type: TypeID) -> Transition {
      Transition(
        from: program.variants[handler.owner].type, verb: verb, to: type, variant: handler.owner,
        trigger: handler.trigger, conditions: conditions, location: program.code.location(of: id))
    }
    func show(_ content: ID<Content>, by verb: Transition.Verb, as manners: [String] = []) {
      switch program.code.contents[content] {
      case .screen(let type, _):
        transitions.append(transition(verb, to: type))
        transitions[transitions.count - 1].manners = manners
      case .stack(let stack):
        if let first = firstTransition(in: stack) { transitions[first].manners += manners }
      case .newStack(_, let screens): for screen in screens { show(screen, by: verb, as: manners) }
      case .tabs(let tabs): for tab in tabs { show(tab, by: verb, as: manners + ["tab"]) }
      case .split(let columns):
        for (column, name) in zip(columns, ["primary", "secondary"]) {
          show(column, by: verb, as: manners + [name])
        }
      }
    }
    func stack(_ contents: some Sequence<ID<Content>>, by verb: Transition.Verb, on: StackReference)
    {
      let (first, key) = (transitions.count, resolved(on))
      for content in contents { show(content, by: verb) }
      if first < transitions.count, firstInStack[key] == nil { firstInStack[key] = first }
    }

    switch program.code.statements[id] {
    case .push(let content, let options): stack([content], by: .push, on: options.stack)
    case .replace(let contents, let options): stack(contents, by: .replace, on: options.stack)
    case .root(let content): show(content, by: .root)
    case .embed(let content, _): show(content, by: .embed)
    case .present(let content, let presentation):
      show(content, by: .present, as: [presentation.style.rawValue])
      walk(presentation.completion ?? Block(), under: conditions)
    case .start(let type, _, let given, _):
      starts[type] = transitions.count
      if given != .default, firstInStack[given] == nil { firstInStack[given] = transitions.count }
      transitions.append(transition(.start, to: type))
    case .dismiss(let dismissal): walk(dismissal.completion ?? Block(), under: conditions)
    case .later(let body): walk(body, under: conditions)
    case .call(let operation, _, let blocks):
      for block in program.code.resultBlocks[blocks] {
        let result = program.operations[operation].results[block.result]
        let answer = Condition(text: "\(program.name(of: operation)) \(result)", isAnswer: true)
        walk(block.body, under: conditions + [answer])
      }
    case .invoke(let method, let arguments):
      let values = program.code.arguments[arguments].map { reader.value(of: $0.value) }
      follow(Call(trigger: .method(method), arguments: values, conditions: conditions.distinct))
    default: break
    }
  }

  private mutating func follow(_ call: Call) {
    let isTooMany = callsByMethod[call.trigger, default: []].count >= Self.mostCallsOfMethod
    let call = isTooMany ? Call(trigger: call.trigger) : call
    if callsByMethod[call.trigger, default: []].insert(call).inserted { calls.append(call) }
  }

  private func firstTransition(in stack: StackReference) -> Int? {
    if case .child(let type, _) = stack { return starts[type] }
    return firstInStack[resolved(stack)]
  }

  private func resolved(_ stack: StackReference) -> StackReference {
    guard stack == .default else { return stack }
    return program.variants[handler.owner].stacks.first.map { .own($0.name) } ?? .given
  }
}

extension Trigger {
  /// The action or event that it handles.
  var signal: SignalID? {
    switch self {
    case .signal(let signal), .ownAction(let signal): signal
    default: nil
    }
  }
}
