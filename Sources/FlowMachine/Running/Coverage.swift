/// Which of the app's lines and branches have run, in any state.
package struct Coverage {
  package private(set) var count = 0
  /// The type in whose code each line is. Empty for a line outside any type.
  private(set) var owners: [Site: String] = [:]
  private var lines: Set<Site> = []

  package func hasRun(_ site: Site) -> Bool { lines.contains(site) }

  mutating func addBranch() { count += 1 }

  mutating func add(_ site: Site, in owner: Nominal?) {
    count += 1
    lines.insert(site)
    owners[site] = owner?.name
  }
}
