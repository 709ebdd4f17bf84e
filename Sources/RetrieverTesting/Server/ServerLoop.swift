import Foundation
import RetrieverRuntime

/// The one thread that touches a server's sockets. Other threads reach it through `perform`.
final class ServerLoop: @unchecked Sendable {
  private struct Mailbox {
    var jobs: [@Sendable () -> Void] = []
    var isStopped: Bool = false
  }

  let origin: String
  let handler: @Sendable (TransportRequest) async -> LoopbackServer.Reply
  /// Holds the large request bodies, and is made when the first one arrives.
  let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("retriever-\(UUID().uuidString)")

  private let listener: Socket
  private let bell: (ringer: Socket, ear: Socket)
  private let mailbox: Locked<Mailbox> = Locked(Mailbox())
  private let running: DispatchGroup = DispatchGroup()
  private let threadName: String = "LoopbackServer"
  private var connections: [ServerConnection] = []
  private var isOutOfDescriptors: Bool = false

  init(
    listener: Socket, origin: String, handler: @escaping @Sendable (TransportRequest) async -> LoopbackServer.Reply
  ) throws {
    self.listener = listener
    self.origin = origin
    self.handler = handler
    bell = try Socket.pair()
  }

  func start() {
    running.enter()
    let thread: Thread = Thread { self.run() }
    thread.name = threadName
    thread.start()
  }

  /// Returns once the sockets are closed, except on a server's own thread, where waiting could deadlock.
  func stop() {
    mailbox.withLock { mailbox in
      if !mailbox.isStopped { ring() }
      mailbox.isStopped = true
    }
    if Thread.current.name != threadName { running.wait() }
  }

  /// Runs `job` on the loop's thread. Returns false, without running it, once the server has stopped.
  @discardableResult
  func perform(_ job: @escaping @Sendable () -> Void) -> Bool {
    mailbox.withLock { mailbox in
      if mailbox.isStopped { return false }
      if mailbox.jobs.isEmpty { ring() }
      mailbox.jobs.append(job)
      return true
    }
  }

  private func ring() { _ = bell.ringer.write(Data([0])) }

  private func run() {
    let buffer: UnsafeMutableRawBufferPointer = .allocate(byteCount: 256 << 10, alignment: 1)
    defer { buffer.deallocate() }
    repeat { serveReadySockets(using: buffer) } while runJobs()
    for socket in [listener, bell.ringer, bell.ear] { socket.close() }
    for connection in connections { connection.close() }
    connections = []
    try? FileManager.default.removeItem(at: folder)
    running.leave()
  }

  /// Returns whether to go on.
  private func runJobs() -> Bool {
    let mail: Mailbox = mailbox.withLock { mailbox in
      defer { mailbox.jobs = [] }
      return mailbox
    }
    for job in mail.jobs { job() }
    return !mail.isStopped
  }

  private func serveReadySockets(using buffer: UnsafeMutableRawBufferPointer) {
    connections.removeAll { $0.isClosed }
    var watched: [pollfd] = connections.map { pollfd(fd: $0.socket.descriptor, events: $0.interests, revents: 0) }
    let count: Int = watched.count
    watched.append(pollfd(fd: bell.ear.descriptor, events: Int16(POLLIN), revents: 0))
    // Without a free descriptor the listener stays ready, so it is left out for a moment rather than spun on.
    watched.append(pollfd(fd: isOutOfDescriptors ? -1 : listener.descriptor, events: Int16(POLLIN), revents: 0))
    _ = poll(&watched, nfds_t(watched.count), isOutOfDescriptors ? 50 : -1)
    isOutOfDescriptors = false
    for index in 0..<count where watched[index].revents != 0 {
      connections[index].handle(events: watched[index].revents, buffer: buffer)
    }
    if watched[count].revents != 0 { _ = bell.ear.read(into: buffer) }
    if watched[count + 1].revents != 0 { acceptConnections() }
  }

  private func acceptConnections() {
    while let socket = listener.acceptConnection() { connections.append(ServerConnection(socket: socket, loop: self)) }
    isOutOfDescriptors = errno == EMFILE || errno == ENFILE
  }
}
