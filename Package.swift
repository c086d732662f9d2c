// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "flowsim",
  platforms: [.macOS(.v13), .iOS(.v16)],
  targets: [
    .target(name: "FlowLanguage"),
    .target(name: "FlowEngine", dependencies: ["FlowLanguage"]),
  ]
)
