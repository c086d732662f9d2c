import FlowLanguage

/// Finds a fix for a finding about memory, by trying candidates on the steps that led to it.
struct FixFinder {
  /// Past this many steps since the launch, a finding comes with general advice only.
  static let longestHistory = 500
  private static let mostAttempts = 40

  private let finding: Finding
  private let steps: [Step]
  private let model: Model
  private let defaults: [Assignment]

  init?(for finding: Finding, after steps: [Step], in model: Model, defaults: [Assignment]) {
    guard finding.kind.isLeak || finding.kind == .lostDelegate else { return nil }
    (self.finding, self.steps, self.model, self.defaults) = (finding, steps, model, defaults)
  }

  func fix() -> Fix? {
    guard let original = outcome(in: model) else { return nil }
    let proposals = FixCandidates(
      for: finding, in: model.program, leftBehindIn: stepThatLeftItBehind())
    let singles = proposals.all
    let pairs = singles.indices.flatMap { first in
      singles[(first + 1)...].map { singles[first] + $0 }
    }
    return (singles + pairs).prefix(Self.mostAttempts).lazy.map(Fix.init).first { fix in
      guard let fixed = outcome(in: model.applying(fix)) else { return false }
      return fixed.top == original.top && fixed.all.isSubset(of: original.all)
        && !fixed.last.contains { $0.isLike(finding) }
    }
  }

  private struct Signature: Hashable {
    var kind: FindingKind
    var subjects: [Subject]

    /// Turning one kind of leak into another fixes nothing.
    func isLike(_ finding: Finding) -> Bool {
      (kind == finding.kind || (kind.isLeak && finding.kind.isLeak))
        && subjects.contains(where: finding.subjects.contains)
    }
  }

  /// What the steps give: the findings of all of them, those of the last, and the top screen.
  private func outcome(in model: Model) -> (all: Set<Signature>, last: [Signature], top: Subject?)?
  {
    let app = Simulator(model, defaults: defaults)
    var all: Set<Signature> = []
    var last: [Signature] = []
    for step in steps {
      guard (try? app.perform(step)) != nil else { return nil }
      last = app.ledger.entries.map {
        Signature(kind: $0.fault.kind, subjects: app.world.subjects(of: $0.fault))
      }
      all.formUnion(last)
    }
    return (all, last, app.world.topScreen().map { app.world[$0].subject })
  }

  /// The step in which the subject last stopped being mounted or working, else the last step.
  private func stepThatLeftItBehind() -> StepRecord? {
    let app = Simulator(model, defaults: defaults)
    app.findsFixes = false
    var found: StepRecord?
    var wasInUse = false
    for step in steps {
      try? app.perform(step)
      let subject = finding.instances.first.flatMap { app.world.object($0) }
      let isInUse = subject.map { id in
        app.world[id].kind == .screen ? app.world[id].isMounted : !app.world.isIdle(id)
      }
      if wasInUse && isInUse == false { found = app.lastStep }
      wasInUse = isInUse ?? false
    }
    return found ?? app.lastStep
  }
}
