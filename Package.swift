// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "flowsim",
  platforms: [.macOS(.v13), .iOS(.v16)],
  products: [
    .library(name: "FlowSimKit", targets: ["FlowSimKit"]),
    .plugin(name: "FlowSimPlugin", targets: ["FlowSimPlugin"]),
    .executable(name: "flowsim", targets: ["flowsim"]),
  ],
  targets: [
    .target(name: "FlowSystem"),
    .testTarget(name: "FlowSystemTests", dependencies: ["FlowSystem"]),

    .target(name: "FlowJSON"),
    .testTarget(name: "FlowJSONTests", dependencies: ["FlowJSON"]),

    .target(name: "FlowLanguage", dependencies: ["FlowSystem"]),
    .target(name: "TestSupport", dependencies: ["FlowSystem"], path: "Tests/TestSupport"),
    .testTarget(
      name: "FlowLanguageTests", dependencies: ["FlowLanguage", "TestSupport"],
      exclude: ["Messages"]),

    .target(name: "FlowEditing", dependencies: ["FlowJSON", "FlowLanguage", "FlowSystem"]),
    .testTarget(name: "FlowEditingTests", dependencies: ["FlowEditing", "TestSupport"]),

    .target(name: "FlowEngine", dependencies: ["FlowLanguage", "FlowSystem"]),
    .testTarget(name: "FlowEngineTests", dependencies: ["FlowEngine", "TestSupport"]),

    .target(name: "FlowExplorer", dependencies: ["FlowEngine", "FlowSystem"]),
    .testTarget(
      name: "FlowExplorerTests", dependencies: ["BenchmarkModels", "FlowExplorer", "TestSupport"]),

    .target(
      name: "FlowReports", dependencies: ["FlowEngine", "FlowExplorer", "FlowJSON", "FlowSystem"],
      exclude: ["Replay/Page", "Replay/PageData.js"]),

    .target(
      name: "FlowTeaching", dependencies: ["FlowExplorer", "FlowReports"], exclude: ["Texts"]),
    .testTarget(name: "FlowTeachingTests", dependencies: ["FlowTeaching", "TestSupport"]),

    .target(name: "FlowConsole", dependencies: ["FlowReports", "FlowTeaching"]),
    .testTarget(
      name: "FlowConsoleTests", dependencies: ["FlowConsole", "TestSupport"],
      exclude: ["Models", "Transcripts"]),
    .target(name: "CEditLine", linkerSettings: [.linkedLibrary("edit")]),

    .target(
      name: "FlowCommands",
      dependencies: [
        "CEditLine",
        "FlowConsole",
        "FlowEditing",
        "FlowEngine",
        "FlowReports",
        "FlowSystem",
      ]),
    .executableTarget(name: "flowsim", dependencies: ["FlowCommands"]),
    .testTarget(
      name: "FlowCommandsTests",
      dependencies: ["BenchmarkModels", "FlowCommands", "TestSupport", "flowsim"],
      exclude: ["Readers", "neovim-session.lua"]),
    .testTarget(
      name: "DocumentationTests", dependencies: ["TestSupport", "flowsim"], exclude: ["Transcripts"]
    ),

    .target(name: "FlowSimKit", dependencies: ["FlowExplorer", "FlowReports"]),
    .testTarget(name: "FlowSimKitTests", dependencies: ["FlowSimKit"]),
    .plugin(
      name: "FlowSimPlugin",
      capability: .command(
        intent: .custom(verb: "flowsim", description: "Run, check, explore or draw .flow files")),
      dependencies: ["flowsim"], path: "Sources/FlowSimPlugin"),

    .target(
      name: "Fuzzing", dependencies: ["FlowConsole", "FlowEditing"], path: "Tests/Fuzzing",
      exclude: ["fuzz", "prompt-seed.txt"]),
    .testTarget(
      name: "FuzzingTests", dependencies: ["Fuzzing", "TestSupport"], exclude: ["Found"]),

    .testTarget(name: "TerminalTests", dependencies: ["flowsim", "FlowSystem", "TestSupport"]),

    .target(name: "BenchmarkModels"),
    .executableTarget(
      name: "flowsim-bench", dependencies: ["BenchmarkModels", "FlowJSON", "FlowSystem"],
      path: "Sources/Benchmark", exclude: ["Peers/sismic_replay.py"]),
  ]
)
