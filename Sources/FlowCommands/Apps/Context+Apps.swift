import FlowApp
import FlowCode
import FlowConsole
import FlowLanguage
import FlowReports
import FlowSystem

extension Context {
  /// `flowsim explore`, on an app.
  func explore(_ request: ReadRequest, as arguments: Arguments) throws(CommandError) -> ExitStatus {
    try arguments.refuse(Option.searchOfModels + [.save], because: "is for a model, not an app")
    let destinations = try Destinations(arguments, among: Format<ExploreReport<AppSearch>>.standard)
    let baseline = try BaselineFile(arguments)
    var options = try arguments.appOptions()
    let path = request.paths[0]
    let image: AppImage
    switch try readApp(request) {
    case .success(let read): image = read
    case .failure(let failure):
      let diagnostic = Diagnostic(code: "no-app", message: failure.message, path: path)
      return try destinations.deliver(failure: [diagnostic], of: path, in: self)
    }
    try options.requireDevices(of: image)

    let line = ProgressLine(on: errors, style: errorStyle)
    options.isInterrupted = { Interrupt.isRequested }
    options.progress = { line.show($0.text) }
    let stopwatch = Stopwatch()
    let exploration = Interrupt.catching { AppExplorer(image, options: options).run() }
    line.erase()

    let unused = options.answers.keys.sorted().filter {
      !exploration.isIncomplete && !exploration.choiceNames.contains($0)
    }
    let mistakes = unused.map { name in
      Diagnostic(
        code: "unknown-input", message: "--set \(name) fits no input that the app read",
        fix: closestName(to: name, among: exploration.choiceNames.sorted()).map {
          "did you mean \($0)?"
        },
        path: path)
    }
    var report = ExploreReport(
      AppSearch(exploration, of: image, at: path, options: options),
      diagnostics: image.diagnostics + mistakes, isStrict: arguments.has(.strict))
    report.seconds = stopwatch.seconds
    report.foldsUncertain = !arguments.has(.uncertain)
    try baseline?.apply(to: &report, in: self)
    try destinations.deliver(report, in: self)
    return ExitStatus(of: report)
  }

  /// Opens the prompt on an app.
  func open(_ request: ReadRequest, as arguments: Arguments, in console: Console)
    throws(CommandError)
  {
    func read() throws(CommandError) -> AppImage {
      try readApp(request).mapError { CommandError.failed($0.message) }.get()
    }
    let (options, image) = (try arguments.appOptions(), try read())
    try options.requireDevices(of: image)
    let source = AppSource(path: request.paths[0], options: options) { () throws(ConsoleError) in
      do throws(CommandError) { return try read() } catch {
        throw ConsoleError(StyledText(error.message ?? "the app cannot be read"))
      }
    }
    console.open(image, from: source)
    output.line()
  }
}
