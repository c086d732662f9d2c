import FlowCode
import SwiftSyntax

/// Lists the calls of a file with what surrounds each. Previews are left out.
final class NestedCallFinder: SyntaxVisitor {
  private let conditions: BuildConditions
  private var surroundings: [String] = []
  private var seen: Set<NestedCall> = []
  private var calls: [NestedCall] = []

  static func calls(in tree: SourceFileSyntax, conditions: BuildConditions) -> [NestedCall] {
    let finder = NestedCallFinder(conditions: conditions)
    finder.walk(tree)
    return finder.calls
  }

  private init(conditions: BuildConditions) {
    self.conditions = conditions
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    walk(node.calledExpression)
    let name = Self.name(of: node.calledExpression)
    let call = NestedCall(name: name, surroundings: surroundings.reversed())
    if !surroundings.isEmpty && seen.insert(call).inserted { calls.append(call) }
    for argument in node.arguments { walk(argument.expression, in: [name, argument.label?.text]) }
    if let closure = node.trailingClosure { walk(closure, in: [name]) }
    for more in node.additionalTrailingClosures { walk(more.closure, in: [name, more.label.text]) }
    return .skipChildren
  }

  override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    if let body = node.body { walk(body, in: [node.name.text]) }
    return .skipChildren
  }

  override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
    if let elements = conditions.elements(of: node) { walk(elements) }
    return .skipChildren
  }

  override func visit(_ node: StructDeclSyntax) -> SyntaxVisitorContinueKind {
    let inherited = node.inheritanceClause?.inheritedTypes.map(\.type.trimmedDescription) ?? []
    return inherited.contains("PreviewProvider") ? .skipChildren : .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    .skipChildren
  }

  override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind {
    .skipChildren
  }

  private func walk(_ node: some SyntaxProtocol, in names: [String?]) {
    let outer = surroundings
    surroundings += names.compactMap { $0 }
    walk(node)
    surroundings = outer
  }

  private static func name(of callee: ExprSyntax) -> String {
    if let generic = callee.as(GenericSpecializationExprSyntax.self) {
      return name(of: generic.expression)
    }
    let reference =
      callee.as(DeclReferenceExprSyntax.self) ?? callee.as(MemberAccessExprSyntax.self)?.declName
    return reference?.baseName.text ?? ""
  }
}
