import Foundation
import RetrieverRuntime

/// A small HTTP/1.1 server on 127.0.0.1, for tests and demos.
///
/// It serves until `stop()` is called or it is released, so keep it for as long as it is needed.
public final class LoopbackServer: Sendable {
  /// The server's address, such as `http://127.0.0.1:49152`.
  public let url: URL
  private let loop: ServerLoop

  /// Starts listening.
  ///
  /// - Parameters:
  ///   - port: The default, 0, takes any free port.
  ///   - handler: Answers a request once its body has arrived, and is cancelled when the peer leaves. The body is in
  ///     `body?.data`; one over 16 MB is instead in a temporary file, which lasts until the server stops.
  public init(port: UInt16 = 0, handler: @escaping @Sendable (TransportRequest) async -> Reply) throws {
    let listener = try Socket.listening(on: port)
    do {
      guard let url = URL(string: "http://127.0.0.1:\(listener.localPort)") else { throw POSIXError(.EINVAL) }
      self.url = url
      loop = try ServerLoop(listener: listener, origin: url.absoluteString, handler: handler)
    } catch {
      listener.close()
      throw error
    }
    loop.start()
  }

  deinit { stop() }

  /// Closes the port and every connection, and cancels the handlers that are running.
  public func stop() { loop.stop() }
}

extension LoopbackServer {
  /// What the server does with a request.
  public struct Reply: Sendable {
    enum Action {
      case respond(TransportResponse, isTruncated: Bool)
      case raw(Data)
      case close
      case reset
      case stall
    }

    let action: Action

    /// Sends the response. A streaming body goes out as it arrives, and is closed when the peer leaves.
    ///
    /// Such a body is chunked unless the headers give its `Content-Length`. If it throws, the connection is dropped.
    public static func response(_ response: TransportResponse) -> Reply {
      Reply(action: .respond(response, isTruncated: false))
    }

    /// Drops the connection mid-body: after half of a whole body, or in place of the end of a streaming one.
    public static func truncated(_ response: TransportResponse) -> Reply {
      Reply(action: .respond(response, isTruncated: true))
    }

    /// Sends these bytes in place of a reply, and closes the connection.
    public static func raw(_ bytes: Data) -> Reply { Reply(action: .raw(bytes)) }

    /// Closes the connection without an answer.
    public static let closeConnection: Reply = .init(action: .close)
    /// Aborts the connection with a TCP reset.
    public static let resetConnection: Reply = .init(action: .reset)
    /// Stays silent until the peer leaves or the server stops.
    public static let stall: Reply = .init(action: .stall)
  }
}
