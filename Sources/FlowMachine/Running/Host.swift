import Foundation

extension Machine {
  /// Runs `body` on a thread whose stack is deep enough for the machine, and waits for it.
  package static func onLargeStack<Result, Failure>(_ body: () throws(Failure) -> Result)
    throws(Failure) -> Result
  {
    var outcome: Swift.Result<Result, Failure>?
    withoutActuallyEscaping({ outcome = Swift.Result(catching: body) }) { work in
      let (job, ended) = (Job(work), DispatchSemaphore(value: 0))
      let thread = Thread {
        job.run()
        ended.signal()
      }
      thread.stackSize = 128 << 20
      thread.start()
      ended.wait()
    }
    guard let outcome else { preconditionFailure("the thread ended before its work") }
    return try outcome.get()
  }
}

/// Work that only one thread touches at a time. It lets go of the closure before it is waited for.
private final class Job: @unchecked Sendable {
  private var work: (() -> Void)?

  init(_ work: @escaping () -> Void) { self.work = work }

  func run() {
    work?()
    work = nil
  }
}

enum Trace {
  static var fromEnvironment: ((String) -> Void)? {
    guard ProcessInfo.processInfo.environment["FLOWSIM_TRACE"] != nil else { return nil }
    return { FileHandle.standardError.write(Data(($0 + "\n").utf8)) }
  }
}

enum Maths {
  static func apply(_ function: String, _ x: Double, _ y: Double) -> Double {
    switch function {
    case "floor": x.rounded(.down)
    case "ceil": x.rounded(.up)
    case "round": x.rounded()
    case "trunc": x.rounded(.towardZero)
    case "sqrt": x.squareRoot()
    case "pow": pow(x, y)
    case "fmod": x.truncatingRemainder(dividingBy: y)
    case "sin": sin(x)
    case "cos": cos(x)
    case "log": log(x)
    case "exp": exp(x)
    default: .nan
    }
  }
}
