import FlowLanguage
import FlowReports

extension Command {
  static var graph: Command {
    Command(
      name: "graph", summary: "Draw a model as a diagram", operands: .one("FILE", .flowFile),
      options: [.pictureFormat, .pictureFile, .focus, .idiom, .set],
      examples: [
        Example("flowsim graph app.flow -o app.svg", "Draw the flow map, through Graphviz")
      ]
    ) { arguments, context throws(CommandError) in
      let program = try context.load(arguments.operands[0])
      let map = FlowMap(
        program, settings: try arguments.assignments(in: program),
        focus: try arguments.focus(in: program))
      try context.draw(map, as: arguments)
      return .success
    }
  }
}

extension Option {
  fileprivate static let pictureFormat = Option(
    "format", choices: PictureFormat.allCases.map(\.rawValue),
    help: "The format, by default that of the file's extension or else Mermaid")
  fileprivate static let pictureFile = Option(
    "output", short: "o", value: "FILE", completion: .path, help: "Write the picture to a file")
  fileprivate static let focus = Option(
    "focus", value: "NAME", isRepeatable: true,
    help: "Map only this coordinator or screen, and what it shows")
}

extension Arguments {
  fileprivate func focus(in program: Program) throws(CommandError) -> [TypeID] {
    let names = program.types.map(\.name)
    return try values(of: .focus).map { name throws(CommandError) in
      guard let position = names.firstIndex(of: name) else {
        throw .unknown("coordinator or screen", name, among: names)
      }
      return TypeID(position)
    }
  }
}

extension Context {
  fileprivate func draw(_ picture: some Picture, as arguments: Arguments) throws(CommandError) {
    let path = arguments.value(of: .pictureFile) ?? "-"
    var format = arguments.value(of: .pictureFormat).flatMap(PictureFormat.init)
    let text: String
    do {
      if format == nil { format = path == "-" ? .mermaid : try PictureFormat(ofFile: path) }
      text = try (format ?? .mermaid).text(of: picture, environment: environment)
    } catch {
      throw .failed(error.description)
    }
    try write(text, to: path)
    if let warning = format?.warning(about: text) { tell("\(Tool.name): warning: \(warning)") }
  }
}
