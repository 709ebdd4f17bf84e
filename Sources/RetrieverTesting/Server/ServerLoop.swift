import Foundation
import RetrieverRuntime

/// The one thread that touches a server's sockets. Other threads reach it through `perform`.
final class ServerLoop: @unchecked Sendable {
  private struct Mailbox {
    var jobs: [@Sendable () -> Void] = []
    var isStopped: Bool = false
  }

  private static let threadName: String = "LoopbackServer"
  private static let readBufferSize: Int = 256 * 1024
  /// How long to wait, in milliseconds, before accepting again after the process ran out of descriptors.
  private static let acceptPause: Int32 = 50
  /// The time-out with which `poll` waits for ever.
  private static let noTimeout: Int32 = -1
  /// A descriptor that `poll` skips.
  private static let ignoredDescriptor: Int32 = -1

  let origin: String
  let handler: @Sendable (TransportRequest) async -> LoopbackServer.Reply
  /// Holds the large request bodies, and is made when the first one arrives.
  let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("retriever-\(UUID().uuidString)")

  private let listener: Socket
  /// A byte that is written to one of these sockets wakes the loop, which polls the other.
  private let wakeUp: (writer: Socket, reader: Socket)
  private let mailbox: Locked<Mailbox> = .init(Mailbox())
  private let running: DispatchGroup = .init()
  private var connections: [ServerConnection] = []
  private var isOutOfDescriptors: Bool = false

  init(
    listener: Socket, origin: String, handler: @escaping @Sendable (TransportRequest) async -> LoopbackServer.Reply
  ) throws {
    self.listener = listener
    self.origin = origin
    self.handler = handler
    wakeUp = try Socket.pair()
  }

  func start() {
    running.enter()
    let thread = Thread { self.run() }
    thread.name = Self.threadName
    thread.start()
  }

  /// Stops the loop. It waits for the sockets to close, except on a server's own thread, where waiting could deadlock.
  func stop() {
    mailbox.withLock { mailbox in
      if !mailbox.isStopped {
        wakeLoop()
      }
      mailbox.isStopped = true
    }
    if Thread.current.name != Self.threadName {
      running.wait()
    }
  }

  /// Runs `job` on the loop's thread. Returns false, without running it, once the server has stopped.
  @discardableResult
  func perform(_ job: @escaping @Sendable () -> Void) -> Bool {
    mailbox.withLock { mailbox in
      guard !mailbox.isStopped else { return false }

      if mailbox.jobs.isEmpty {
        wakeLoop()
      }
      mailbox.jobs.append(job)
      return true
    }
  }

  private func wakeLoop() { _ = wakeUp.writer.write(Data(count: 1)) }

  private func run() {
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: Self.readBufferSize, alignment: 1)
    defer { buffer.deallocate() }

    repeat {
      serveReadySockets(using: buffer)
    } while runJobs()

    for socket in [listener, wakeUp.writer, wakeUp.reader] {
      socket.close()
    }
    for connection in connections {
      connection.close()
    }
    connections = []
    try? FileManager.default.removeItem(at: folder)
    running.leave()
  }

  /// Runs the jobs that are waiting, and returns whether the server is still running.
  private func runJobs() -> Bool {
    let mail = mailbox.withLock { mailbox in
      defer { mailbox.jobs = [] }
      return mailbox
    }
    for job in mail.jobs {
      job()
    }
    return !mail.isStopped
  }

  private func serveReadySockets(using buffer: UnsafeMutableRawBufferPointer) {
    connections.removeAll { $0.isClosed }
    var watched = connections.map { pollfd(fd: $0.socket.descriptor, events: $0.pollEvents, revents: 0) }

    let wakeUpIndex = watched.count
    watched.append(pollfd(fd: wakeUp.reader.descriptor, events: Int16(POLLIN), revents: 0))

    // Without a free descriptor the listener stays ready, so it is left out for a moment to avoid a busy loop.
    let listenerIndex = watched.count
    let listenerDescriptor = isOutOfDescriptors ? Self.ignoredDescriptor : listener.descriptor
    watched.append(pollfd(fd: listenerDescriptor, events: Int16(POLLIN), revents: 0))

    _ = poll(&watched, nfds_t(watched.count), isOutOfDescriptors ? Self.acceptPause : Self.noTimeout)
    isOutOfDescriptors = false

    for (connection, polled) in zip(connections, watched) where polled.revents != 0 {
      connection.handle(events: polled.revents, buffer: buffer)
    }
    if watched[wakeUpIndex].revents != 0 {
      _ = wakeUp.reader.read(into: buffer)
    }
    if watched[listenerIndex].revents != 0 {
      acceptConnections()
    }
  }

  private func acceptConnections() {
    while let socket = listener.acceptConnection() {
      connections.append(ServerConnection(socket: socket, loop: self))
    }
    isOutOfDescriptors = errno == EMFILE || errno == ENFILE
  }
}
