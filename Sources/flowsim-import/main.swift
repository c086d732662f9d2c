import FlowImport
import FlowSystem

Output.ignoreWriteSignals()
let tool = ImportTool(output: .standard, errors: .standardError, environment: .current)
exit(tool.run(Array(CommandLine.arguments.dropFirst())))
