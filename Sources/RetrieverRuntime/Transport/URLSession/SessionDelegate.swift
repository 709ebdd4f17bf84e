import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Passes what `URLSession` reports to each task's channel. It never waits for a reader, or calls into a task.
final class SessionDelegate: NSObject, URLSessionDataDelegate, Sendable {
  /// What belongs to one task.
  struct Exchange {
    let channel: ReplyChannel
    /// Kept until the task ends, since it may own the file that is being sent.
    let upload: Upload?
    let progress: (@Sendable (TransferProgress) -> Void)?
    var bytesSent: Int64 = 0
  }

  private let exchanges: Locked<[ObjectIdentifier: Exchange]> = .init([:])

  #if canImport(Security)
    private let challenges: ChallengeResponder

    init(challenges: ChallengeResponder = ChallengeResponder()) {
      self.challenges = challenges
    }

    /// Without a handler for the whole session, this one is also asked about certificates.
    func urlSession(
      _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
      completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
    ) {
      let response = challenges.respond(to: challenge, channel: channel(of: task))
      completionHandler(response.disposition, response.credential)
    }
  #endif

  func register(_ task: URLSessionTask, _ exchange: Exchange) {
    exchanges.withLock { $0[ObjectIdentifier(task)] = exchange }
  }

  func urlSession(
    _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
    completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
  ) {
    channel(of: dataTask)?.receive(response)
    completionHandler(.allow)
  }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    channel(of: dataTask)?.receive(data)
  }

  func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
    let exchange = exchanges.withLock { $0.removeValue(forKey: ObjectIdentifier(task)) }
    guard let channel = exchange?.channel else { return }

    if let error {
      channel.finish(.failure(RetrieverError(sessionError: error, afterResponse: channel.hasResponse)))
      return
    }
    // Linux never announces a redirect that has no usable location.
    if !channel.hasResponse, let response = task.response {
      channel.receive(response)
    }
    channel.finish(.success(()))
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, didSendBodyData bytesSent: Int64, totalBytesSent: Int64,
    totalBytesExpectedToSend: Int64
  ) {
    let exchange = exchanges.withLock { exchanges in
      let beforeUpdate = exchanges[ObjectIdentifier(task)]
      exchanges[ObjectIdentifier(task)]?.bytesSent = totalBytesSent
      return beforeUpdate
    }
    guard let exchange else { return }

    let isOpen = exchange.channel.noteActivity()
    let hasAdvanced = totalBytesSent > exchange.bytesSent
    guard isOpen, hasAdvanced else { return }
    exchange.progress?(TransferProgress(completedBytes: totalBytesSent, totalBytes: exchange.upload?.length))
  }

  /// Ends the task at every redirect, which the transport then follows by its own policy.
  func urlSession(
    _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
    newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    channel(of: task)?.receive(response)
    channel(of: task)?.interrupt(.success(()))
    // Linux traps if the answer comes after a cancellation or a time-out, so there the cancellation is the answer.
    #if !canImport(FoundationNetworking)
      completionHandler(nil)
    #endif
  }

  #if canImport(FoundationNetworking)
    /// Ends the task with its 401 as the reply.
    ///
    /// Linux asks once the whole 401 has arrived, and only a cancellation ends the task without a second request.
    func urlSession(
      _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
      completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
    ) {
      channel(of: task)?.interrupt(.success(()))
    }

    /// Fails the task, since its body cannot be rewound.
    ///
    /// Linux asks when libcurl has lost a reused connection and is about to repeat the request.
    func urlSession(
      _ session: URLSession, task: URLSessionTask,
      needNewBodyStream completionHandler: @escaping @Sendable (InputStream?) -> Void
    ) {
      channel(of: task)?.interrupt(.failure(RetrieverError(.noConnection, "the connection was lost")))
      completionHandler(nil)
    }
  #endif

  private func channel(of task: URLSessionTask) -> ReplyChannel? {
    exchanges.withLock { $0[ObjectIdentifier(task)]?.channel }
  }
}

extension ReplyChannel {
  func receive(_ response: URLResponse) {
    // Linux also announces interim replies, such as 103 Early Hints.
    guard let reply = response as? HTTPURLResponse, TransportResponse.isFinal(status: reply.statusCode) else { return }
    receive(status: reply.statusCode, headers: HTTPHeaders(fields: reply.allHeaderFields))
  }
}

extension HTTPHeaders {
  /// Converts the dictionaries in which Foundation keeps headers.
  init(fields: [AnyHashable: Any]) {
    self.init()
    for (key, value) in fields {
      let name = key.base as? String ?? "\(key)"
      add(name, value as? String ?? "\(value)")
    }
  }
}
