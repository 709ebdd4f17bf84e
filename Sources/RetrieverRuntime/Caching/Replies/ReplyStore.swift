import Foundation

/// Holds an account's replies in memory and on disk, and keeps overlapping reads, writes and resets in order.
final class ReplyStore: Sendable {
  /// A read's permission to use and replace one reply. A reset withdraws it, and so does a later read that ends first.
  struct Ticket: Sendable {
    fileprivate let read: OpenReads.Read
    /// The latest write that had ended when the read began.
    let lastWrite: UUID

    fileprivate var key: ReplyKey { read.key }
  }

  private struct State {
    var memory: RecentReplies
    /// Nil after a reset, when the next user may be someone else.
    var disk: AccountFiles?
    var log: WriteLog = .init()
    var hasLoadedLog: Bool = false
    var reads: OpenReads = .init()

    func isValid(_ ticket: Ticket) -> Bool { reads.isValid(ticket.read) }
  }

  private let state: Locked<State>

  init(disk: AccountFiles?, memoryLimit: Int) {
    state = Locked(State(memory: RecentReplies(limit: memoryLimit), disk: disk))
  }

  var writeLog: WriteLog { state.withLock { $0.log } }

  private var disk: AccountFiles? { state.withLock { $0.disk } }

  // MARK: Reads

  func beginRead(of key: ReplyKey) async -> Ticket {
    await loadLog()
    return state.withLock { Ticket(read: $0.reads.begin(key), lastWrite: $0.log.latest) }
  }

  func reply(for ticket: Ticket) async -> StoredReply? {
    if let recent = state.withLock({ $0.memory.use(ticket.key) }) {
      return recent
    }

    let stored = await disk?.reply(for: ticket.key)
    return state.withLock { state in
      // Another read may have stored a newer reply while the file was being read.
      if let newer = state.memory.use(ticket.key) {
        return newer
      }
      guard state.isValid(ticket) else { return nil }
      state.memory.set(stored, for: ticket.key)
      return stored
    }
  }

  /// Replaces the ticket's reply, or with nil removes it, unless the ticket has been withdrawn.
  func finish(_ ticket: Ticket, with reply: StoredReply?) async {
    let disk: AccountFiles? = state.withLock { state in
      guard state.isValid(ticket) else { return nil }
      state.reads.withdraw(before: ticket.read)
      state.memory.set(reply, for: ticket.key)
      return state.disk
    }
    await disk?.replaceReply(for: ticket.key, with: reply) { [state] in state.withLock { $0.isValid(ticket) } }
  }

  func endRead(_ ticket: Ticket) {
    state.withLock { $0.reads.end(ticket.read) }
  }

  // MARK: Writes and resets

  func record(_ write: WriteRecord) async {
    await loadLog()
    state.withLock { $0.log.append(write) }
    await saveLog()
  }

  func reset() async {
    let files = state.withLock { state in
      state.memory.removeAll()
      state.log = WriteLog()
      state.reads.withdrawAll()
      return state.disk.take()
    }
    await files?.removeAll()
  }

  /// Reads the log of earlier launches once, or starts one if there is none.
  private func loadLog() async {
    guard let disk = state.withLock({ $0.hasLoadedLog ? nil : $0.disk }) else { return }

    let stored = await disk.writeLog()
    state.withLock { state in
      guard !state.hasLoadedLog, state.disk != nil else { return }
      state.hasLoadedLog = true
      state.log = stored ?? state.log
    }
    if stored == nil {
      await saveLog()
    }
  }

  private func saveLog() async {
    let log = writeLog
    // A newer log is saved by whoever made it, and a reset replaces the log too.
    await disk?.save(log) { [state] in state.withLock { $0.log.latest == log.latest } }
  }
}
