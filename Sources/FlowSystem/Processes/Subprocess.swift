/// Another program to run.
package struct Subprocess: Sendable {
  package struct Outcome: Sendable {
    /// As a shell gives it: 128 and the signal's number, if one ended it.
    package var status: Int32
    package var output = ""
    package var errors = ""
    package var seconds: Double
    /// In bytes: the most that it, or any one of its children, had resident.
    package var peakMemory: Int
  }

  /// The program, which is looked for on the `PATH`, then its arguments.
  package var arguments: [String]
  package var folder: String?
  package var environment: Environment

  package init(_ arguments: [String], folder: String? = nil, environment: Environment = .current) {
    precondition(!arguments.isEmpty, "A subprocess needs a program")
    self.arguments = arguments
    self.folder = folder
    self.environment = environment
  }

  /// Runs it to its end, and collects what it wrote.
  package func run(input: String = "") throws(SystemError) -> Outcome {
    // Files, unlike pipes, cannot fill up and leave both sides waiting.
    let scratch = try Files.makeTemporaryFolder()
    defer { try? Files.remove(scratch) }
    let streams = ["input", "output", "errors"].map { Paths.join(scratch, $0) }
    let file = try Descriptor.opening(streams[0], O_WRONLY | O_CREAT)
    defer { close(file.number) }
    try file.writeAll(Array(input.utf8))
    var outcome = try spawnAndWait(streams: streams)
    outcome.output = try Files.text(at: streams[1])
    outcome.errors = try Files.text(at: streams[2])
    return outcome
  }

  /// Runs it to its end on this process's own input and output, as an editor needs.
  package func runAttached() throws(SystemError) -> Outcome {
    Output.standard.flush()
    return try spawnAndWait(streams: [])
  }

  private func spawnAndWait(streams: [String]) throws(SystemError) -> Outcome {
    let name = arguments[0]
    guard let found = environment.executable(named: name) else {
      throw SystemError(ENOENT, at: name)
    }
    var words = [Paths.join(Paths.current, found)] + arguments.dropFirst()
    // No call that changes a child's folder is portable.
    if let folder {
      words = ["/bin/sh", "-c", #"cd "$0" && exec "$@""#, Paths.absolute(folder)] + words
    }

    let stopwatch = Stopwatch()
    let child = try spawn(words, streams: streams)
    var status: Int32 = 0
    var usage = rusage()
    try attempt(at: name) { wait4(child, &status, 0, &usage) }
    let signal = status & 0x7f
    return Outcome(
      status: signal == 0 ? (status >> 8) & 0xff : 128 + signal, seconds: stopwatch.seconds,
      peakMemory: Platform.peakMemory(of: usage))
  }

  private func spawn(_ words: [String], streams: [String]) throws(SystemError) -> pid_t {
    var actions = Platform.noSpawnActions
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for (number, path) in zip(Int32(0)..., streams) {
      let flags = number == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT
      posix_spawn_file_actions_addopen(&actions, number, path, flags, 0o600)
    }

    // The child must not inherit the signals that this process ignores or this thread blocks.
    var attributes = Platform.noSpawnAttributes
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    for signal in [SIGPIPE, SIGXFSZ, SIGINT] { sigaddset(&signals, signal) }
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK))

    let argv = words.map { strdup($0) } + [nil]
    let variables = environment.variables.map { strdup("\($0)=\($1)") } + [nil]
    defer { for string in argv + variables { free(string) } }
    var child = pid_t()
    let code = posix_spawn(&child, words[0], &actions, &attributes, argv, variables)
    guard code == 0 else { throw SystemError(code, at: arguments[0]) }
    return child
  }
}
