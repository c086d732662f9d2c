// Constraints hold no view and keep no closure, so the closures need not even run.

final class ConstraintViewDSL {
  static let _any = ConstraintViewDSL()

  func makeConstraints(_ closure: (ConstraintMaker) -> Void) {}
  func remakeConstraints(_ closure: (ConstraintMaker) -> Void) {}
  func updateConstraints(_ closure: (ConstraintMaker) -> Void) {}
  func prepareConstraints(_ closure: (ConstraintMaker) -> Void) -> [Constraint] { [] }
  func removeConstraints() {}
}

extension _Anchored {
  var snp: ConstraintViewDSL { ConstraintViewDSL._any }
}
