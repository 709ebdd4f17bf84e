#if os(Linux)
  import Foundation

  /// Runs all transfers on one thread, over one pool of connections.
  final class CurlLoop: Exchanger, @unchecked Sendable {
    private enum Command {
      case start(CurlTransfer)
      case stop(CurlTransfer)
    }

    static let shared: CurlLoop? = Libcurl.loaded.flatMap(CurlLoop.init)

    private let curl: Libcurl
    private let pool: Libcurl.Handle
    private let commands: Locked<[Command]> = Locked([])
    /// Only the loop's thread touches these.
    private var transfers: [Libcurl.Handle: CurlTransfer] = [:]

    private init?(curl: Libcurl) {
      guard let pool = curl.makePool() else { return nil }
      self.curl = curl
      self.pool = pool
      for limit in [Libcurl.Option.poolSize, .connectionsPerHost] { _ = curl.setOnPool(pool, limit.rawValue, 128) }
      let thread: Thread = Thread { self.run() }
      thread.name = "Retriever HTTP"
      thread.start()
    }

    func start(_ request: TransportRequest, upload: Upload?, replyingTo channel: ReplyChannel) {
      do {
        let transfer: CurlTransfer = try CurlTransfer(request, upload: upload, channel: channel, curl: curl)
        submit(.start(transfer))
        channel.onEarlyEnd { self.submit(.stop(transfer)) }
      } catch {
        channel.finish(.failure(error))
      }
    }

    private func submit(_ command: Command) {
      let isFirst: Bool = commands.withLock { commands in
        commands.append(command)
        return commands.count == 1
      }
      if isFirst { _ = curl.wake(pool) }
    }

    private func run() {
      // TLS libraries write to sockets in a way that raises this when the server has left.
      var blocked: sigset_t = sigset_t()
      sigaddset(&blocked, SIGPIPE)
      pthread_sigmask(SIG_BLOCK, &blocked, nil)
      var count: Int32 = 0
      while true {
        for command in commands.withLock({ Swift.exchange(&$0, with: []) }) { obey(command) }
        _ = curl.perform(pool, &count)
        while let address = curl.nextMessage(pool, &count) {
          let message: Libcurl.Message = address.load(as: Libcurl.Message.self)
          remove(message.transfer)?.finish(code: message.result)
        }
        _ = curl.poll(pool, nil, 0, endSilentTransfers(), nil)
      }
    }

    private func obey(_ command: Command) {
      switch command {
      case .start(let transfer):
        guard curl.add(pool, transfer.handle) == 0 else { return transfer.channel.finish(.failure(.outOfMemory)) }
        transfers[transfer.handle] = transfer
      case .stop(let transfer): _ = remove(transfer.handle)
      }
    }

    private func remove(_ handle: Libcurl.Handle) -> CurlTransfer? {
      guard let transfer = transfers.removeValue(forKey: handle) else { return nil }
      _ = curl.remove(pool, handle)
      return transfer
    }

    /// Returns the milliseconds until another may time out.
    private func endSilentTransfers() -> Int32 {
      let now: ContinuousClock.Instant = .now
      var wait: Duration = .seconds(3_600)
      for transfer in transfers.values {
        let left: Duration = transfer.timeLeft(at: now)
        if left > .zero { wait = min(wait, left) } else { transfer.channel.interrupt(.failure(.silentServer)) }
      }
      return Int32((wait.timeInterval * 1_000).rounded(.up))
    }
  }
#endif
