import Foundation
import RetrieverRuntime

/// One peer's requests, taken in turn. All of its state belongs to the loop's thread.
final class ServerConnection: @unchecked Sendable {
  private enum Phase {
    case reading
    case answering(Task<Void, Never>)
    /// Input is thrown away until the peer leaves, since closing with bytes unread would reset the connection.
    case draining
    case closed
  }

  let socket: Socket
  private let loop: ServerLoop
  private var phase: Phase = .reading
  private var parser: HTTPRequestParser = .init()
  private var incoming: IncomingRequest?
  private var output: Data = .init()
  /// Runs once `output` has been sent, or the connection has closed.
  private var whenWritten: (() -> Void)?

  init(socket: Socket, loop: ServerLoop) {
    self.socket = socket
    self.loop = loop
  }

  var isClosed: Bool {
    guard case .closed = phase else { return false }
    return true
  }

  /// The events to poll for. Reading goes on during an answer, to notice the peer leave, but it pauses before requests
  /// that were sent ahead pile up.
  var pollEvents: Int16 {
    let hasRoomToRead = parser.unparsedCount <= HTTPRequestParser.headLimit
    let reading = hasRoomToRead ? POLLIN : 0
    let writing = output.isEmpty ? 0 : POLLOUT
    return Int16(reading | writing)
  }

  func handle(events: Int16, buffer: UnsafeMutableRawBufferPointer) {
    let isWritable = events & Int16(POLLOUT) != 0
    if isWritable {
      flush()
    }

    // Every other event, such as an error or a hang-up, shows itself in a read.
    let isReadable = events & ~Int16(POLLOUT) != 0
    guard isReadable, !isClosed else { return }

    switch socket.read(into: buffer) {
    case .wouldBlock: break
    case .ended: close()
    case .bytes(let count):
      if case .draining = phase {
        return
      }
      parser.append(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
      parse()
    }
  }

  func close() {
    guard !isClosed else { return }

    let previous = phase
    phase = .closed
    socket.close()
    output = Data()

    if case .answering(let task) = previous {
      task.cancel()
    }
    whenWritten.take()?()
  }

  private func parse() {
    do {
      while case .reading = phase, let event = try parser.next() {
        switch event {
        case .head(let head):
          incoming = IncomingRequest(head: head, folder: loop.folder)
          if head.expectsContinue {
            write(Data("HTTP/1.1 100 Continue\r\n\r\n".utf8)) {}
          }
        case .body(let bytes):
          try incoming?.append(bytes)
        case .end:
          if let whole = incoming.take() {
            answer(try whole.request(origin: loop.origin), head: whole.head)
          }
        }
      }
    } catch {
      phase = .draining
      write(ReplyWriter.refusal(error)) { self.finish(.close) }
    }
  }

  private func answer(_ request: TransportRequest, head: RequestHead) {
    let task = Task {
      let reply = await loop.handler(request)
      let writer = ReplyWriter(head: head, write: { await self.send($0) })
      let ending = await writer.send(reply)
      loop.perform { self.finish(ending) }
    }
    phase = .answering(task)
  }

  /// Waits until the socket has taken the bytes, and returns false if the peer has left.
  private func send(_ data: Data) async -> Bool {
    await withCheckedContinuation { (continuation: CheckedContinuation<Bool, Never>) in
      let isRunning = loop.perform {
        self.write(data) { continuation.resume(returning: !self.isClosed) }
      }
      if !isRunning {
        continuation.resume(returning: false)
      }
    }
  }

  private func finish(_ ending: ReplyWriter.Ending) {
    guard !isClosed else { return }

    switch ending {
    case .keepAlive:
      phase = .reading
      parse()
    case .close, .stall:
      phase = .draining
      parser = HTTPRequestParser()
      if ending == .close {
        socket.endWriting()
      }
    case .reset:
      socket.resetOnClose()
      close()
    }
  }

  private func write(_ data: Data, then completion: @escaping () -> Void) {
    guard !isClosed else { return completion() }

    output = output.isEmpty ? data : output + data
    whenWritten = completion
    flush()
  }

  private func flush() {
    while !output.isEmpty {
      switch socket.write(output) {
      case .bytes(let count): output = output.dropFirst(count)
      case .wouldBlock: return
      case .ended: return close()
      }
    }
    output = Data()
    whenWritten.take()?()
  }
}
