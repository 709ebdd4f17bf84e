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
  private var parser: HTTPRequestParser = HTTPRequestParser()
  private var incoming: IncomingRequest?
  private var output: Data = Data()
  private var whenWritten: (() -> Void)?

  init(socket: Socket, loop: ServerLoop) {
    self.socket = socket
    self.loop = loop
  }

  var isClosed: Bool { if case .closed = phase { true } else { false } }

  /// Reading goes on during an answer, to notice the peer leave, but requests sent ahead are not piled up.
  var interests: Int16 {
    Int16((parser.unparsedCount <= HTTPRequestParser.headLimit ? POLLIN : 0) | (output.isEmpty ? 0 : POLLOUT))
  }

  func handle(events: Int16, buffer: UnsafeMutableRawBufferPointer) {
    if events & Int16(POLLOUT) != 0 { flush() }
    guard events & ~Int16(POLLOUT) != 0, !isClosed else { return }
    switch socket.read(into: buffer) {
    case .wouldBlock: break
    case .ended: close()
    case .bytes(let count):
      if case .draining = phase { return }
      parser.append(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
      parse()
    }
  }

  func close() {
    if isClosed { return }
    let previous: Phase = phase
    phase = .closed
    socket.close()
    output = Data()
    if case .answering(let task) = previous { task.cancel() }
    whenWritten.take()?()
  }

  private func parse() {
    do {
      while case .reading = phase, let event = try parser.next() {
        switch event {
        case .head(let head):
          incoming = IncomingRequest(head: head, folder: loop.folder)
          if head.expectsContinue { write(Data("HTTP/1.1 100 Continue\r\n\r\n".utf8)) {} }
        case .body(let bytes): try incoming?.append(bytes)
        case .end: if let whole = incoming.take() { answer(try whole.request(origin: loop.origin), head: whole.head) }
        }
      }
    } catch {
      phase = .draining
      write(ReplyWriter.refusal(error)) { self.finish(.close) }
    }
  }

  private func answer(_ request: TransportRequest, head: RequestHead) {
    let task: Task<Void, Never> = Task {
      let reply: LoopbackServer.Reply = await loop.handler(request)
      let ending: ReplyWriter.Ending = await ReplyWriter(head: head, write: { await self.send($0) }).send(reply)
      loop.perform { self.finish(ending) }
    }
    phase = .answering(task)
  }

  /// Waits until the socket has taken the bytes, and returns false if the peer has left.
  private func send(_ data: Data) async -> Bool {
    await withCheckedContinuation { (continuation: CheckedContinuation<Bool, Never>) in
      let isRunning: Bool = loop.perform { self.write(data) { continuation.resume(returning: !self.isClosed) } }
      if !isRunning { continuation.resume(returning: false) }
    }
  }

  private func finish(_ ending: ReplyWriter.Ending) {
    if isClosed { return }
    switch ending {
    case .keepAlive:
      phase = .reading
      parse()
    case .close, .stall:
      phase = .draining
      parser = HTTPRequestParser()
      if ending == .close { socket.endWriting() }
    case .reset:
      socket.resetOnClose()
      close()
    }
  }

  private func write(_ data: Data, then completion: @escaping () -> Void) {
    if isClosed { return completion() }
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
