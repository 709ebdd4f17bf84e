import Foundation

/// A write that reached the transport and was not refused.
struct WriteRecord: Codable, Sendable {
  let id: UUID
  let scope: WriteScope
  /// Whether the server said that it succeeded. After a lost connection or a 5xx, it may or may not have.
  let isConfirmed: Bool

  /// Nil for a write that the server refused.
  init?(_ exchange: RecordedExchange, of plan: UntypedCallPlan) {
    guard exchange.mayHaveChangedData else { return nil }

    id = UUID()
    isConfirmed = exchange.response.map { $0.isSuccess || $0.redirects.followsWrite } ?? false
    scope = WriteScope(
      plan.operation, exchange.request, output: plan.valueType, replyHeaders: exchange.response?.headers)
  }
}

/// An account's latest writes, which tell whether a stored reply is outdated.
///
/// A write deletes no reply, so that a screen still has something to show offline. Each reply names the last write
/// before its request, and is judged by those that followed. That also covers a read that overlaps a write.
struct WriteLog: Codable, Sendable {
  enum Verdict {
    case untouched
    case possiblyChanged
    case changed
  }

  private static let capacity: Int = 100

  /// Stands for the time just before the first of `records`.
  private var start: UUID = .init()
  private var records: [WriteRecord] = []

  var latest: UUID { records.last?.id ?? start }

  mutating func append(_ record: WriteRecord) {
    records.append(record)
    if records.count > Self.capacity {
      start = records.removeFirst().id
    }
  }

  /// What the writes after `lastWrite` did to a read. Its scope is worked out only if there were any.
  func verdict(since lastWrite: UUID, on makeScope: () -> ReadScope) -> Verdict {
    guard lastWrite != latest else { return .untouched }

    let index = records.firstIndex { $0.id == lastWrite }
    let later = index.map { records[$0...].dropFirst() } ?? records[...]
    let read = makeScope()
    let affecting = later.filter { $0.scope.affects(read) }
    if affecting.contains(where: \.isConfirmed) {
      return .changed
    }

    let reachesBackFarEnough = index != nil || lastWrite == start
    return affecting.isEmpty && reachesBackFarEnough ? .untouched : .possiblyChanged
  }
}
