import RetrieverRuntime

/// Everything that one mock has been told and has seen.
struct MockState: Sendable {
  var rules: [StubRule] = []
  /// The reply that every call gets, whatever its stub says.
  var injectedReply: QueuedReply?
  /// The reply of each request type that a kept collection answers, where no stub does.
  var keptReplies: [ObjectIdentifier: QueuedReply] = [:]
  /// The reply from a recording, for a call that has no other.
  var replayedReply: QueuedReply?
  var requests: [TransportRequest] = []
  /// The calls of each request type, in order.
  var receivedCalls: [ObjectIdentifier: [ReceivedCall]] = [:]
  /// Why each call that could not be answered was refused.
  var refusalReasons: [String] = []
  /// How many calls of each request type `nextCall()` has returned.
  private var claimedCounts: [ObjectIdentifier: Int] = [:]

  /// What `verify()` reports.
  var problems: [String] { refusalReasons + rules.compactMap(\.unusedRepliesProblem) }

  /// Adds a rule and returns its index. A rule with no condition replaces the operation's earlier one.
  @discardableResult
  mutating func add(_ rule: StubRule) -> Int {
    if rule.condition == nil {
      for index in rules.activeIndices(for: rule.key) where rules[index].condition == nil {
        rules[index].isReplaced = true
      }
    }
    rules.append(rule)
    return rules.count - 1
  }

  /// The earliest call of a request type that `nextCall()` has not yet returned.
  func unclaimedCall(for key: ObjectIdentifier) -> ReceivedCall? {
    receivedCalls[key]?.dropFirst(claimedCounts[key] ?? 0).first
  }

  /// Takes the call that `unclaimedCall(for:)` finds, so that no one else gets it.
  mutating func claimCall(for key: ObjectIdentifier) -> ReceivedCall? {
    guard let call = unclaimedCall(for: key) else { return nil }
    claimedCounts[key, default: 0] += 1
    return call
  }
}

extension [StubRule] {
  /// The index of the latest rule whose condition holds, or else of the rule with no condition.
  func indexOfRule(for received: ReceivedCall) -> Int? {
    let candidates = activeIndices(for: received.call.key)
    let conditional = candidates.last { self[$0].condition?(received.request) == true }
    return conditional ?? candidates.last { self[$0].condition == nil }
  }

  fileprivate func activeIndices(for key: ObjectIdentifier) -> [Int] {
    indices.filter { self[$0].key == key && !self[$0].isReplaced }
  }
}
