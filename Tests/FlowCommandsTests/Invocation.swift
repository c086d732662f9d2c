import FlowCommands
import FlowSystem

/// What came of a command line.
struct Invocation {
  var status: Int32
  var output: String
  var errors: String
}

/// Runs a command line in this process.
func flowsim(_ words: String..., input: String = "", environment: [String: String] = [:])
  -> Invocation
{
  flowsim(words, input: input, environment: environment)
}

func flowsim(_ words: [String], input: String = "", environment: [String: String] = [:])
  -> Invocation
{
  let (output, errors) = (Output.memory(), Output.memory())
  let context = Context(
    output: output, errors: errors, input: Input(text: input), environment: Environment(environment)
  )
  let status = Tool.run(words, in: context)
  return Invocation(status: status.rawValue, output: output.text, errors: errors.text)
}
