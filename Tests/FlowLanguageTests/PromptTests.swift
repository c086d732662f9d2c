import FlowLanguage
import Testing

struct PromptTests {
  static let model = """
    enum Kind { photo, video }
    flag kind: Kind = .photo
    var n: -1...3 = 0
    link article(id: 1...3)
    service api { load -> ok | failed }
    screen List { action select(kind: Kind), go }
    coordinator Other(id: 1...3)
    @main coordinator App { stack main }
    """

  @Test(arguments: [
    (
      "launch  kind=video regular root=Other(2) n = -1 open article(3)",
      "launch regular kind=.video n=-1 root=Other(2) open article(3)"
    ),
    ("launch idiom=.pad width=compact", "launch pad compact"),
    (
      "tap List.select(video) twice at 2 choosing true,false",
      "tap List.select(.video) at 2 twice choosing true, false"
    ),
    ("swipe back on App.main cancel", "swipe back cancel on App.main"),
    ("back 1", "back"),
    ("respond api.load .failed newest", "respond api.load failed newest"),
  ])
  func printsAStepOneWay(typed: String, canonical: String) throws {
    let program = try #require(Loader().load(text: Self.model).program)
    let steps = try PromptCompiler(program).instructions(typed + "\n" + canonical).get().compactMap
    {
      if case .step(let step) = $0.kind { step } else { nil }
    }
    #expect(steps.map(program.text(of:)) == [canonical, canonical])
    #expect(steps.first == steps.last)
  }

  @Test func saysWhereATypedLineIsWrong() throws {
    let compiler = PromptCompiler(try #require(Loader().load(text: Self.model).program))
    let failure = #expect(throws: Diagnostics.self) {
      try compiler.instructions("tap og", line: 7).get()
    }
    #expect(
      failure?.all.map { "\($0.path):\($0.line):\($0.column) \($0.fix ?? "")" } == [
        "<input>:7:5 did you mean 'go'?"
      ])
    #expect(try compiler.query("n + 1").get().types.last == .range(0...4))
    #expect(throws: Diagnostics.self) { try compiler.query("n n").get() }
  }

  @Test(arguments: [
    ("screen A {", true), ("action a,", true), ("/* a", true), ("expect a &&", true),
    ("tap a // {", false), ("}", false),
  ])
  func knowsWhenMoreMustFollow(text: String, isIncomplete: Bool) {
    #expect(SourceText.isIncomplete(text) == isIncomplete)
  }

  @Test func outlinesDeclarations() {
    let outline = SourceText.declarations(
      in: "// é\n@main coordinator A { }\ncoordinator A when a==b\nflag a = true")
    #expect(
      outline.map(\.text) == [
        "@main coordinator A { }", "coordinator A when a==b", "flag a = true",
      ])
    #expect(
      outline.map { "\($0.identity.kind) \($0.identity.name) \($0.identity.variant ?? "-")" } == [
        "type A -", "type A when a == b", "setting a -",
      ])
  }

  @Test(arguments: ["plain", "a \"b\" \\ c", "\t\n\r\0\u{1B}", "“curly”", "no\u{A0}break"])
  func readsItsOwnLiterals(text: String) {
    #expect(TokenList(stringLiteral(text)).strings == [text])
  }
}
