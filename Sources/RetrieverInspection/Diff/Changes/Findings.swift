import RetrieverGenerator

/// Collects changes at the sites of a graph that leads from operations to types, to say which operations each reaches.
final class Findings {
  struct Site: Hashable {
    let index: Int
  }

  private struct Use {
    let user: Int
    /// Whether an optional, a list, a map or a stream lies between, where tolerant decoding stops an error.
    let isShielded: Bool
  }

  private struct Reach {
    let operations: Set<String>
    let isShielded: Bool
  }

  private var uses: [[Use]] = []
  private var operationIDs: [Int: String] = [:]
  private var found: [(change: Change, site: Site, isShielded: Bool?)] = []

  func makeSite(operation: String? = nil) -> Site {
    operationIDs[uses.count] = operation
    uses.append([])
    return Site(index: uses.count - 1)
  }

  func link(_ user: Site, to used: Site, isShielded: Bool = false) {
    uses[used.index].append(Use(user: user.index, isShielded: isShielded))
  }

  /// `isShielded` is for an error of decoding, and says whether the site itself would stop it.
  func add(_ change: Change, at site: Site, isShielded: Bool? = nil) {
    found.append((change, site, isShielded))
  }

  func changes() -> [Change] {
    var reaches: [Site: Reach] = [:]
    return found.map { finding in
      let reach = reaches[finding.site] ?? self.reach(of: finding.site)
      reaches[finding.site] = reach

      var change = finding.change
      change.operations = reach.operations
      change.isTolerated = finding.isShielded.map { $0 || reach.isShielded } ?? false
      return change
    }
  }

  private func reach(of site: Site) -> Reach {
    Reach(
      operations: operations(using: site, passingShields: true),
      isShielded: operations(using: site, passingShields: false).isEmpty)
  }

  private func operations(using site: Site, passingShields: Bool) -> Set<String> {
    var isSeen = [Bool](repeating: false, count: uses.count)
    var operations = Set<String>()
    var pending = [site.index]
    while let index = pending.popLast() {
      if let id = operationIDs[index] {
        operations.insert(id)
      }
      for use in uses[index] where !isSeen[use.user] && (passingShields || !use.isShielded) {
        isSeen[use.user] = true
        pending.append(use.user)
      }
    }
    return operations
  }
}
