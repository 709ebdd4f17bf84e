import Foundation

/// Tells a behavior which call it is running for.
public struct CallContext: Sendable {
  /// Tells one call from every other in the process.
  public struct ID: Hashable, Sendable, CustomStringConvertible {
    private static let counter: Locked<Int> = .init(0)

    /// Grows with each call that starts.
    let number: Int

    init() {
      number = Self.counter.withLock { counter in
        counter += 1
        return counter
      }
    }

    public var description: String { "#\(number)" }
  }

  /// What a context has of its client. It is a class so that a context stays small.
  ///
  /// It must not lead to the behaviors: one that keeps a context would then keep itself alive.
  final class Services: Sendable {
    let transport: any HTTPTransport
    let clock: any RetrieverClock

    init(transport: any HTTPTransport, clock: any RetrieverClock) {
      self.transport = transport
      self.clock = clock
    }
  }

  /// The same in every hook and attempt of one call, so it can key state that is kept per call.
  public let id: ID
  /// What is being called.
  public let operation: APIOperation
  /// The server that the client's credentials belong to. A request to another origin must not carry them.
  public let baseURL: URL
  /// The client's clock. A behavior that waits by it can be tested without waiting.
  public var clock: any RetrieverClock { services.clock }
  /// Whether a successful reply is streamed or written to a file, so that it can be read only once.
  public let isStreaming: Bool

  let services: Services
  /// The base URL of the client's environment, also when the call goes to another server.
  let environmentURL: URL
  /// How long the server may stay silent during one attempt.
  let timeout: Duration
  /// Whether the call's options add behaviors to the client's.
  var hasOwnBehaviors: Bool = false

  /// The client's transport, which also carries the requests that a credential makes on the call's behalf.
  var transport: any HTTPTransport { services.transport }

  /// Whether a URL has the scheme, host and port of `baseURL`, so that credentials may go there.
  public func isOwnOrigin(_ url: URL) -> Bool {
    extendsBaseURL(url) || url.hasSameOrigin(as: baseURL)
  }

  /// Whether a URL is the base URL with a path added. Nearly every one is, and this shows it without parsing either.
  private func extendsBaseURL(_ url: URL) -> Bool {
    let base = baseURL.absoluteString
    let text = url.absoluteString
    let baseHasHost = base.utf8.count > "https://".utf8.count
    guard baseHasHost, text.hasPrefix(base) else { return false }

    // Without a slash between the two parts, the added text could continue the name of the host.
    let slash = UInt8(ascii: "/")
    return base.utf8.last == slash || text.utf8.dropFirst(base.utf8.count).first == slash
  }
}
