import FlowSystem

private let target = Environment.current["FUZZ_TARGET"].flatMap(FuzzTarget.init)

/// libFuzzer calls this with each input.
@_cdecl("LLVMFuzzerTestOneInput")
package func fuzzOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard let target else { fatalError("FUZZ_TARGET must be one of \(FuzzTarget.allCases)") }
  do {
    try target.run(Array(UnsafeBufferPointer(start: start, count: count)))
  } catch {
    fatalError("broken promise: \(error)")
  }
  return 0
}
