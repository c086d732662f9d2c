/// A moment, with what the search knows of how it got there.
final class Place {
  let moment: Moment
  /// The action that opened the top screen.
  let opener: String
  /// The last step that ran new code and may have changed a setting. States that look alike but
  /// differ in it are both followed, since the setting may matter some screens later.
  let flavour: String
  let isAppScreen: Bool
  /// Whether it follows closely on new code, so that steps that were tried may now do more.
  var isPromising: Bool

  private let openers: [Int: String]

  init(_ moment: Moment, after previous: Place?, appScreens: Set<String>) {
    self.moment = moment
    let top = moment.layout.top
    var openers: [Int: String] = [:]
    for screen in moment.layout.screens {
      openers[screen.serial] =
        previous?.openers[screen.serial] ?? (previous == nil ? "" : moment.action)
    }
    self.openers = openers
    opener = top.flatMap { openers[$0.serial] } ?? ""
    isAppScreen = top?.names.contains(where: appScreens.contains) ?? false
    let stays = moment.layout.shape == moment.parent?.layout.shape
    let isSetting = !moment.step.answers.isEmpty || stays && moment.offer?.kind == .tap
    let isNew = moment.record.newCode > 0
    flavour = isNew && isSetting ? moment.action + moment.step.line : previous?.flavour ?? ""
    isPromising = isNew && moment.offer?.kind != .cancelledSwipe
  }
}
