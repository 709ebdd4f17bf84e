#if os(Linux)
  import Foundation

  /// Keeps each host's transfers within the connection limit, and starts those that wait in their order.
  ///
  /// libcurl's own limit would count open streams, which never make room, and would hide when a transfer's wait ends.
  struct HostQueues {
    struct Host: Hashable {
      private let name: String?
      private let port: Int?
      let isSecure: Bool

      init(_ url: URL) {
        name = url.host
        port = url.port
        isSecure = url.isSecure
      }
    }

    private struct Queue {
      var running: Set<Libcurl.Handle> = []
      var waiting: ArraySlice<CurlTransfer> = []
      /// Nil until a reply has come.
      var speaksHTTP2: Bool?
    }

    /// How many requests one HTTP/2 connection carries at once. It is libcurl's default, and most servers allow it.
    private static let streamsPerConnection: Int = 100

    private let connectionLimit: Int
    private var queues: [Host: Queue] = [:]
    /// Whether a transfer has come or gone since `admit` last looked. The loop asks several times in each round.
    private var hasChanged: Bool = false

    init(connectionLimit: Int) {
      self.connectionLimit = connectionLimit
    }

    /// Nil unless the host has replied since it was last idle.
    func speaksHTTP2(_ host: Host) -> Bool? {
      queues[host]?.speaksHTTP2
    }

    mutating func add(_ transfer: CurlTransfer) {
      queues[transfer.host, default: Queue()].waiting.append(transfer)
      hasChanged = true
    }

    /// Stops counting a transfer, because it has ended or has become an open stream.
    mutating func release(_ transfer: CurlTransfer) {
      queues[transfer.host]?.running.remove(transfer.handle.pointer)
      hasChanged = true
      if transfer.reply.head.isComplete {
        queues[transfer.host]?.speaksHTTP2 = !transfer.reply.head.isHTTP1
      }
    }

    /// Returns the waiting transfers for which there is room, and counts them from now on.
    mutating func admit() -> [CurlTransfer] {
      guard exchange(&hasChanged, with: false) else { return [] }

      var admitted: [CurlTransfer] = []
      for host in Array(queues.keys) {
        guard var queue = queues.removeValue(forKey: host) else { continue }

        let limit = queue.speaksHTTP2 == true ? connectionLimit * Self.streamsPerConnection : connectionLimit
        while queue.running.count < limit, let transfer = queue.waiting.popFirst() {
          guard transfer.channel.isOpen else { continue }
          queue.running.insert(transfer.handle.pointer)
          admitted.append(transfer)
        }

        // A slice keeps what was taken from it alive, so it is renewed once that is half of its storage.
        if queue.waiting.startIndex >= queue.waiting.count {
          queue.waiting = ArraySlice(queue.waiting.map { $0 })
        }
        if !queue.running.isEmpty {
          queues[host] = queue
        }
      }
      return admitted
    }
  }
#endif
