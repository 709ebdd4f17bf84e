#if os(Linux)
  import Foundation

  /// Runs a transport's transfers on one thread, over one pool of connections.
  final class CurlLoop: @unchecked Sendable {
    /// What other threads ask of the loop's thread.
    enum Command {
      case start(CurlTransfer)
      case stop(CurlTransfer)
      /// Go on with a transfer whose reader has caught up.
      case resume(CurlTransfer)
      /// End the thread after the transfers that it has.
      case retire
    }

    /// How long the loop sleeps with transfers under way: briefly after any activity, and longer as it stays quiet.
    ///
    /// libcurl 7.88 can read one HTTP/2 stream's bytes while it serves another, and then not ask to be run again.
    private static let naps: ClosedRange<Duration> = Duration.milliseconds(10)...Duration.seconds(1)
    /// How long the loop sleeps with no transfer. Any long time would do, since a command wakes it.
    private static let longestSleep: Duration = .seconds(60 * 60)

    let sockets: CurlSockets = .init()
    private let curl: Libcurl
    /// libcurl's multi handle.
    private let pool: Libcurl.Handle
    /// The most connections that are kept for reuse.
    private let idleLimit: Int
    private let commands: Locked<[Command]> = .init([])
    /// Held while the pool is woken or closed, so that no thread wakes a pool that is gone.
    private let isPoolOpen: Locked<Bool> = .init(true)

    // Only the loop's thread touches these.
    /// The transfers under way, by their easy handles.
    private var transfers: [Libcurl.Handle: CurlTransfer] = [:]
    private var queues: HostQueues
    private var handshakes: FirstHandshakes = .init()
    private var nap: Duration = CurlLoop.naps.lowerBound
    private var isRetiring: Bool = false

    init(curl: Libcurl, connectionLimit: Int) throws(RetrieverError) {
      guard let pool = curl.multiInit() else { throw .outOfResources }
      self.curl = curl
      self.pool = pool
      idleLimit = max(connectionLimit, TransportDefaults.connectionLimit)
      queues = HostQueues(connectionLimit: connectionLimit)

      let thread = Thread { self.run() }
      thread.name = "Retriever HTTP"
      thread.start()
    }

    // MARK: On any thread

    func submit(_ command: Command) {
      let isFirstInQueue = commands.withLock { commands in
        commands.append(command)
        return commands.count == 1
      }
      // The loop takes the whole queue at once, so one wake-up serves the later commands too.
      guard isFirstInQueue else { return }

      isPoolOpen.withLock { isOpen in
        if isOpen {
          _ = curl.multiWakeup(pool)
        }
      }
    }

    // MARK: On the loop's thread

    private func run() {
      blockBrokenPipeSignal()
      while true {
        carryOutCommands()
        startWaitingTransfers()
        advanceTransfers()
        finishEndedTransfers()
        let nextTimeout = watchTransfers()
        // A transfer that is added makes libcurl end the wait below at once.
        startWaitingTransfers()

        guard !isRetiring || !transfers.isEmpty else { break }
        waitForActivity(atMost: nextTimeout)
      }

      isPoolOpen.withLock { $0 = false }
      _ = curl.multiCleanup(pool)
    }

    /// TLS libraries raise `SIGPIPE` when they write to a server that has left, which would stop the process.
    private func blockBrokenPipeSignal() {
      var blocked = sigset_t()
      sigaddset(&blocked, SIGPIPE)
      pthread_sigmask(SIG_BLOCK, &blocked, nil)
    }

    private func carryOutCommands() {
      let queued = commands.withLock { exchange(&$0, with: []) }
      for command in queued {
        nap = Self.naps.lowerBound
        switch command {
        case .start(let transfer): queues.add(transfer)
        case .stop(let transfer): end(transfer)
        case .resume(let transfer): resume(transfer)
        case .retire: isRetiring = true
        }
      }
    }

    private func startWaitingTransfers() {
      for transfer in handshakes.takeReleased() {
        add(transfer)
      }

      var admitted = queues.admit()
      while !admitted.isEmpty {
        for transfer in admitted {
          start(transfer)
        }
        // One that could not be added has made room for another.
        admitted = queues.admit()
      }
    }

    /// The timeout runs from here, even while the transfer waits for another's handshake.
    private func start(_ transfer: CurlTransfer) {
      transfer.restartTimeout()
      transfers[transfer.handle.pointer] = transfer

      let speaksHTTP2 = queues.speaksHTTP2(transfer.host)
      if speaksHTTP2 == true {
        transfer.expectHTTP2()
      }
      let mustAskHost = speaksHTTP2 == nil && transfer.host.isSecure
      guard !mustAskHost || !handshakes.holdsBack(transfer) else { return }
      add(transfer)
    }

    private func advanceTransfers() {
      // libcurl counts the connections in use against this limit too.
      _ = curl.multiSetOption(pool, CurlPoolOption.maxConnects.rawValue, idleLimit + transfers.count)

      var runningCount: Int32 = 0
      _ = curl.multiPerform(pool, &runningCount)
    }

    private func finishEndedTransfers() {
      var queuedCount: Int32 = 0
      while let address = curl.multiInfoRead(pool, &queuedCount) {
        let message = address.load(as: Libcurl.Message.self)
        guard let transfer = transfers[message.easyHandle] else { continue }

        if transfer.shouldStartOver() {
          _ = curl.multiRemoveHandle(pool, message.easyHandle)
          add(transfer)
        } else {
          end(transfer)
          transfer.finish(code: CurlCode(rawValue: message.result))
        }
      }
    }

    /// Acts on open streams, slow readers and silent servers. Returns the time until another timeout may pass.
    private func watchTransfers() -> Duration {
      let now = ContinuousClock.now
      var nextTimeout = Self.longestSleep
      for transfer in transfers.values {
        if transfer.noticeOpenStream() {
          queues.release(transfer)
        }
        transfer.pauseIfReaderIsBehind { self.submit(.resume(transfer)) }

        guard let timeLeft = transfer.timeLeft(at: now) else { continue }
        if timeLeft > .zero {
          nextTimeout = min(nextTimeout, timeLeft)
        } else {
          transfer.channel.interrupt(.failure(.silentServer))
        }
      }
      return nextTimeout
    }

    /// Sleeps until a socket is ready or a command is submitted.
    private func waitForActivity(atMost duration: Duration) {
      let sleep = transfers.isEmpty ? duration : min(duration, nap)
      let milliseconds = Int32((sleep.timeInterval * 1_000).rounded(.up))
      var readyCount: Int32 = 0
      _ = curl.multiPoll(pool, nil, 0, milliseconds, &readyCount)
      nap = readyCount > 0 ? Self.naps.lowerBound : min(nap * 2, Self.naps.upperBound)
    }

    private func add(_ transfer: CurlTransfer) {
      if curl.multiAddHandle(pool, transfer.handle.pointer) != Libcurl.success {
        end(transfer)
        transfer.channel.finish(.failure(.outOfResources))
      }
    }

    private func resume(_ transfer: CurlTransfer) {
      guard transfers[transfer.handle.pointer] != nil else { return }
      transfer.resume()
    }

    /// Does nothing for a transfer that has ended already, or still waits. Its queue passes over the latter.
    private func end(_ transfer: CurlTransfer) {
      guard transfers.removeValue(forKey: transfer.handle.pointer) != nil else { return }
      _ = curl.multiRemoveHandle(pool, transfer.handle.pointer)
      queues.release(transfer)
    }
  }
#endif
