import FlowLanguage

/// Which findings a `gap` makes uncertain.
extension Program {
  /// The first gap that could explain a finding: its act could prevent that kind of finding, and it
  /// concerns the finding's subject or the type in whose code the finding lies.
  func gap(explaining finding: Finding) -> Gap? {
    guard !gaps.isEmpty else { return nil }
    var subjects = finding.subjects.compactMap { subject -> TypeID? in
      if case .type(let type) = subject { type } else { nil }
    }
    if case .lostDelegate(let lost) = finding.circumstance { subjects.append(lost.type) }
    let author = variants.filter { $0.location <= finding.location }
      .max { $0.location < $1.location }?.type
    return gaps.first { gap in
      switch gap.act.reach(for: finding.kind) {
      case .none: false
      case .subject: gap.types.contains(where: subjects.contains)
      case .subjectOrAuthor: gap.types.contains { subjects.contains($0) || $0 == author }
      case .anywhere: !gap.types.isEmpty
      }
    }
  }
}

extension Gap.Act {
  fileprivate enum Reach { case none, subject, subjectOrAuthor, anywhere }

  fileprivate func reach(for kind: FindingKind) -> Reach {
    switch (self, kind) {
    case (.release, _): kind.isLeak ? .subjectOrAuthor : .none
    // An object that seems idle may have a screen that the model lacks.
    case (.show, _) where kind.isLeak: .subject
    case (.dismiss, .leakedScreen): .subject
    case (.show, .blankWindow), (.call, .blankWindow): .anywhere
    case (.show, .missingAnchor), (.show, .unreached),
      (.hold, .lostDelegate), (.hold, .danglingUnowned), (.hold, .noStack), (.hold, .noEffect),
      (.condition, .duplicateCoordinator), (.condition, .runaway), (.condition, .lostDelegate),
      (.call, .unreached), (.call, .deadEnd), (.call, .unhandled), (.call, .runaway):
      .subjectOrAuthor
    case (.show, _), (.dismiss, _), (.condition, _):
      kind.dependsOnWhatIsShown ? .subjectOrAuthor : .none
    default: .none
    }
  }
}

extension FindingKind {
  fileprivate var dependsOnWhatIsShown: Bool {
    switch self {
    case .alreadyPresenting, .notInWindow, .noStack, .notOnStack, .shownTwice, .noEffect,
      .overlappingTransition, .rootSwapUnderModal, .deadEnd:
      true
    default: false
    }
  }
}
