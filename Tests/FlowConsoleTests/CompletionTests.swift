import FlowConsole
import FlowSystem
import TestSupport
import Testing

struct CompletionTests {
  static let offers: [(String, [String])] = [
    ("ta", ["tap ", "tab "]),
    ("tap h", ["tap help"]),
    ("tap b", []),
    ("bac", []),
    ("sw", []),
    ("tap view(1); tap he", ["tap help"]),
    ("tab o", ["tab orders"]),
    ("post ", ["post expired"]),
    ("rel", ["reload"]),
    ("coo", ["coordinator "]),
    ("launch pa", ["pad", "paywall="]),
    ("launch pad paywall=", ["paywall=.control", "paywall=.trial"]),
    ("launch root=C", ["root=Checkout"]),
    ("set ba", ["banner = ", "basket = "]),
    ("set banner = ", ["banner = false", "banner = true"]),
    ("set paywall=.t", ["paywall=.trial"]),
    ("compare b", ["banner=", "basket="]),
    ("expect st", ["stack [Home]"]),
    ("expect finding ret", ["finding retain-cycle"]),
    ("expect alive(Pr", ["Product", "Profile"]),
    ("print pending(api.", ["api.pay", "api.track"]),
    ("do ", ["reachProduct"]),
    ("play Bu", ["Buying [paywall=.control]", "Buying [paywall=.trial]"]),
    ("why Ch", ["Checkout"]),
    ("help und", ["undo"]),
    ("load s", ["shop.flow", "signup.flow", "sub folder/"]),
    ("load sub folder/", ["é.flow"]),
    ("coordinator X { start { push Pay", ["Payment"]),
  ]

  @Test(arguments: offers)
  func completes(prefix: String, candidates: [String]) throws {
    let bench = try Workbench()
    try Files.createFolder(bench.path("sub folder"))
    for name in ["sub folder/é.flow", "sub folder/notes.txt"] {
      try Files.write("", to: bench.path(name))
    }
    bench.type("load shop.flow")
    #expect(bench.console.completions(for: prefix).candidates == candidates)
  }

  @Test func followsTheState() throws {
    let bench = try Workbench()
    bench.type("load shop.flow", "tap view(1)")
    #expect(bench.console.completions(for: "tap ").candidates == ["tap add", "tap buy"])
    bench.type("tap add", "tap add")
    #expect(bench.console.completions(for: "tap ").insertion == "buy")
    #expect(bench.console.completions(for: "bac").insertion == "k")
  }

  @Test func insertsWhatAllShare() {
    #expect(Completions(of: "t", among: ["tap 開く", "tap 開閉", "x"]).insertion == "ap 開")
    #expect(Completions(of: "q", among: ["tap"]).insertion == "")
  }
}
