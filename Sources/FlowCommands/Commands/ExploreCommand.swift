import FlowEngine
import FlowExplorer
import FlowLanguage
import FlowReports
import FlowSystem

extension Command {
  static var explore: Command {
    Command(
      name: "explore", summary: "Try every path, and find the shortest way to each bug",
      operands: .one("FILE", .flowFile),
      discussion: """
        Launches the app on every idiom and flag, and tries every tap, back, swipe, tab, link and
        answer from every state. The verdict says what was covered: complete, bounded or incomplete.
        The status is 1 if it finds an error, and 3 if it is incomplete and finds none.
        """,
      options: [.idiom, .set, .strict] + Option.search + [
        .save, .baseline, .recordBaseline, .format(exploreFormats),
      ],
      examples: [
        Example("flowsim explore app.flow", "Find bugs on every idiom and flag"),
        Example(
          "flowsim explore app.flow --idiom pad --double-taps", "Narrow it, and tap twice too"),
        Example("flowsim explore app.flow --save bugs.flow", "Keep what it finds as scenarios"),
      ]
    ) { arguments, context throws(CommandError) in
      let destinations = try Destinations(arguments, among: exploreFormats)
      let baseline = try BaselineFile(arguments)
      let path = arguments.operands[0]
      let loaded = Loader().load(path: path)
      guard let program = loaded.program else {
        // A CI service must hear of this too, in the formats that it asked for.
        let failure = CheckReport(
          files: [.init(path: path, diagnostics: loaded.diagnostics)], isStrict: false)
        try destinations.deliver(failure: failure, in: context)
        return .unusable
      }
      var options = try arguments.searchOptions(for: program)
      if let baseline { options.areKnown = { baseline.areKnown($0, in: program) } }
      var report = ExploreReport(
        ModelSearch(
          try context.explore(Model(program), options: options), of: program, options: options),
        diagnostics: loaded.diagnostics, isStrict: arguments.has(.strict))
      report.seconds = report.search.exploration.seconds
      try baseline?.apply(to: &report, in: context)

      try destinations.deliver(report, in: context)
      if let file = arguments.value(of: .save) { try context.save(report, to: file) }
      if report.hasErrors { return .failure }
      return ExitStatus(of: report.diagnostics, isStrict: report.isStrict)
        ?? (report.search.verdict == .incomplete ? .incomplete : .success)
    }
  }

  private static var exploreFormats: [Format<ExploreReport<ModelSearch>>] {
    Format.standard + [Format("html") { $0.html }]
  }
}

extension Option {
  fileprivate static let save = Option(
    "save", value: "FILE", completion: .flowFile,
    help: "Add the findings to FILE, as scenarios that fail until fixed")
}
