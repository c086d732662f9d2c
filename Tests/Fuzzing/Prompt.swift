import FlowConsole
import FlowSystem

/// The commands that touch no file and start no program. Lines that mention any other are left out.
private let harmlessCommands: Set = [
  "next", "undo", "redo", "restart", "history", "show", "stacks", "tree", "vars", "calls",
  "delegates", "trace", "print",
  "why", "brief", "findings", "compare", "scenarios", "play", "step", "continue", "list", "forget",
  "help", "explain",
]

private let forbiddenWords = Set(
  ConsoleCommand.all.filter { !harmlessCommands.contains($0.name) }.flatMap {
    [$0.name] + $0.aliases
  } + ["import"])

private let model = """
  enum Plan { free, paid }
  flag plan: Plan = .free
  var tries: 0...3 = 0
  service api { fetch -> ok | failed }
  external notification expired
  link article(id: 1...3)
  screen Home { action read(id: 1...3), signUp }
  screen Article(id: 1...3)
  screen Form { action submit, close }
  alert Oops { action ok }
  @main coordinator App {
    stack main, side
    start { push Home; push Article(1) on side; root tabs(main, side) }
    on Home.read(id) { push Article(id) }
    on Home.signUp { start Account }
    on Account.finished { dismiss; release Account }
    on link article(id) { push Article(id) }
    on notification expired { dismiss all }
  }
  coordinator Account {
    stack nav
    event finished
    start { push Form; present nav }
    on Form.close { send finished }
    on Form.submit { tries = tries + 1; call api.fetch { ok { send finished } failed { present Oops } } }
  }
  steps join { tap signUp; tap submit }
  scenario "Joining" { do join; respond api.fetch ok; expect tree App }
  """

/// Types each line, and asks for its completions.
func typeAtPrompt(_ text: String) {
  var host = Console.Host()
  let stopwatch = Stopwatch()
  host.isInterrupted = { stopwatch.seconds > 0.5 }
  let console = Console(output: .memory(), host: host)
  console.load(builtIn: "a.flow", from: ["a.flow": model])
  for line in text.split(separator: "\n").map(String.init) {
    let words = line.utf8.split { !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) }
    guard !words.contains(where: { forbiddenWords.contains(String(decoding: $0, as: UTF8.self)) })
    else { continue }
    _ = console.completions(for: line)
    console.read(line)
  }
  _ = console.finish()
}
