import FlowCode

/// Answers what the app's source calls from within certain other calls.
struct NestedCalls {
  let calls: [NestedCall]

  /// The nearest of the surroundings that is in either list decides. A function that is called
  /// from inside is inside too.
  func names(inside: [String], notInside: [String]) -> Set<String> {
    let (inside, outside) = (Set(inside), Set(notInside))
    var found: Set<String> = []
    var functions: Set<String> = []
    for _ in 0..<2 {
      for call in calls {
        let nearest = call.surroundings.first { inside.contains($0) || outside.contains($0) }
        let isInFunction = functions.contains(call.surroundings.last ?? "")
        if nearest.map({ inside.contains($0) }) ?? isInFunction { found.insert(call.name) }
      }
      functions = found.filter { $0.first?.isLowercase == true }
    }
    return found
  }
}
