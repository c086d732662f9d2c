import FlowEngine
import FlowExplorer
import FlowImport
import FlowLanguage
import FlowSystem
import Foundation
import Testing

struct ToolTests {
  @Test func exploringFindsACertainLeakAtItsSwiftLine() throws {
    let app = try SampleApp(named: "delegates.txt")
    let program = try #require(Loader().load(text: app.draft()).program)
    let leaks = Explorer(Model(program)).run().discoveries.map(\.finding).filter { $0.isError() }
    #expect(Set(leaks.map(\.kind)) == [.leakedCoordinator, .duplicateCoordinator])
    #expect(leaks.allSatisfy { $0.subjects.map(program.name(of:)) == ["HelpCoordinator"] })
    let origin = try #require(leaks.first.flatMap { program.files[0].origins[$0.location.line] })
    let lines = try app.sandbox.text(of: origin.path).components(separatedBy: "\n")
    #expect(lines[origin.line - 1].contains("children.append(help)"))
  }

  @Test(arguments: ["harmless.txt", "generics.txt"])
  func exploringASoundAppRaisesNoAlarm(name: String) throws {
    let draft = try SampleApp(named: name).draft()
    let program = try #require(Loader().load(text: draft).program)
    #expect(Explorer(Model(program)).run().discoveries.map(\.finding.kind) == [], "\(draft)")
  }

  @Test func whatIsNotUnderstoodIsListedWithItsLine() throws {
    let draft = try SampleApp([
      "App/Home.swift": """
      import RxSwift
      @main class AppDelegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(_ a: UIApplication, didFinishLaunchingWithOptions o: Options?) -> Bool {
          window?.rootViewController = Home()
          return true
        }
      }
      class Home: UIViewController {
        @objc func open() { present(Plugins.load("shop"), animated: true) }
        @objc func menu() { Drawer.attach(Menu()) }
      }
      class Menu: UIViewController {}
      func unused(_ nav: UINavigationController) { nav.popViewController(animated: true) }
      struct Rows: View { var body: some View { NavigationLink("More") { Text("") } } }
      """
    ]).draft()
    let program = try #require(Loader().load(text: draft).program)
    let gaps = program.gaps.map {
      "\(program.files[0].origins[$0.location.line]?.line ?? 0) \($0.text)"
    }
    #expect(
      gaps == [
        "1 RxSwift is not followed", "10 could not tell which screen this present shows",
        "11 attach is given Menu, and may show it", "13 found nothing that shows or starts Menu",
        "14 found no path to this popViewController", "15 SwiftUI's NavigationLink is not followed",
      ])
  }

  @Test func brokenFilesGiveWarningsAndTheRestIsImported() throws {
    let app = try SampleApp([
      "App/Good.swift": "class Good: UIViewController {}",
      "App/Bad.swift": "class Half: UIViewController {\n  func f( {\n",
      "App/Cut.storyboard": "<document>\n<scenes>", "App/Empty.storyboard": "",
      "App/Loop.swift": "class A: B {}\nclass B: A {}\ntypealias C = D\ntypealias D = C\nvar c: C",
      "App/Pods/Vendored.swift": "class Vendored: UIViewController {}",
      "App/AppTests/Fake.swift": "class Fake: UIViewController {}",
    ])
    let (status, output, errors) = app.run("./App")
    #expect(status == 0)
    #expect(Loader().load(text: output).program?.screenNames.sorted() == ["Good", "Half"])
    for words in [
      "Bad.swift:2: warning: syntax error", "Cut.storyboard:2: warning",
      "Empty.storyboard:1: warning",
    ] {
      #expect(errors.contains(words))
    }
  }

  @Test func anOutputFileIsReplacedOnlyIfAsked() throws {
    let app = try SampleApp(["App/A.swift": "class A: UIViewController {}", "app.flow": "// mine"])
    #expect(app.run("./App", "-o", "./app.flow").status == 2)
    #expect(try app.sandbox.text(of: "app.flow") == "// mine")
    #expect(app.run("./App", "-o", "./app.flow", "--force").status == 0)
    #expect(try app.sandbox.text(of: "app.flow").contains("screen A"))
  }

  @Test func aDraftNeverReplacesTheSource() throws {
    let source = "class A: UIViewController {}"
    let app = try SampleApp(["App/A.swift": source])
    #expect(app.run("./App", "-o", "./App/A.swift", "--force").status == 2)
    #expect(try app.sandbox.text(of: "App/A.swift") == source)
  }

  @Test func nothingPassesOnNothing() throws {
    let app = try SampleApp([
      "App/A.swift": "class A: UIViewController {}", "Models/Order.swift": "struct Order {}",
    ])
    #expect(app.run("./Models", "-o", "./models.flow").errors.contains("found no screen"))
    #expect(!Files.exists(app.sandbox.path("models.flow")))
    let program = try #require(Loader().load(text: app.draft()).program)
    #expect(Explorer(Model(program)).run().verdict == .incomplete)
    for folder in ["./App", "./Models"] {
      #expect(app.run("--check", "./draft.flow", folder).status == 2)
    }
  }

  @Test func workPastTheBoundIsRefused() throws {
    let app = try SampleApp(named: "delegates.txt")
    let errors = Output.memory()
    var tool = ImportTool(output: .memory(), errors: errors, environment: Environment([:]))
    tool.workLimit = 10
    #expect(tool.run([app.sandbox.path("App")]) == 2)
    #expect(errors.text.contains("cannot be drafted in 10 steps of work"))
  }

  @Test func checkingNamesFilesAsXcodeNeeds() throws {
    let app = try SampleApp(named: "delegates.txt")
    try app.sandbox.write("screen Planned\nintended Gone", to: "app.flow")
    let lines = try app.sandbox.shell("flowsim-import --check app.flow App").output
      .split(separator: "\n").dropLast()
    #expect(lines.count > 2 && lines.allSatisfy { $0.hasPrefix(app.sandbox.folder + "/") })
  }

  @Test func unusableInputIsExplained() throws {
    let app = try SampleApp(["App/notes.txt": "", "A.swift": "", "bad.flow": "screen {"])
    let runs = [
      (app.run("./App"), "found no Swift files"), (app.run("./Nowhere"), "Nowhere: no such file"),
      (app.run("--check", "./bad.flow", "./A.swift"), "bad.flow:1"), (app.run(), "name the app"),
    ]
    for (run, words) in runs { #expect(run.status == 2 && run.errors.contains(words), "\(run)") }
  }

  @Test func checkingListsDriftBothWaysUntilItIsIntended() throws {
    let app = try SampleApp(named: "delegates.txt")
    let edited = try app.draft()
      .replacing("push DetailViewController", with: "present DetailViewController")
      .replacing("start HelpCoordinator", with: "start HelpCoordinator owned by screen")
    try app.sandbox.write(edited + "screen Planned\n", to: "app.flow")
    let drift = app.run("--check", "./app.flow", "./App")
    #expect(drift.status == 1)
    #expect(
      drift.output.split(separator: "\n").compactMap {
        $0.split(separator: " error: ").dropFirst().first
      }.sorted() == [
        "only in the code: MainCoordinator pushes DetailViewController",
        "only in the code: MainCoordinator starts HelpCoordinator owned by parent",
        "only in the model: MainCoordinator presents DetailViewController",
        "only in the model: MainCoordinator starts HelpCoordinator owned by screen",
        "only in the model: screen Planned",
      ])

    let excuses = """
      screen Planned
      intended Planned
      intended MainCoordinator -> DetailViewController
      intended MainCoordinator -> HelpCoordinator
      intended Gone
      """
    try app.sandbox.write(edited + excuses, to: "app.flow")
    let excused = app.run("--check", "./app.flow", "./App")
    #expect(excused.status == 0)
    #expect(excused.output.contains("warning: 'intended Gone' matches no difference"))
  }
}
