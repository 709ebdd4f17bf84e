import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Owns a transport's `URLSession`s and starts their tasks.
final class Sessions: Exchanger {
  private let delegate: SessionDelegate = SessionDelegate()
  private let pooled: URLSession
  /// For Linux, where libcurl silently repeats a request when a reused connection is lost. The delegate can stop that
  /// only if there is a body, so a request with none that must not be repeated gets a connection of its own.
  private let unpooled: URLSession?

  init(configuration: URLSessionConfiguration) {
    #if canImport(FoundationNetworking)
      // Cancelling a task while it consults the cache can trap.
      configuration.urlCache = nil
      pooled = URLSession(configuration: configuration, delegate: delegate, delegateQueue: InlineQueue())
      unpooled = URLSession(configuration: configuration, delegate: delegate, delegateQueue: InlineQueue())
    #else
      pooled = URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
      unpooled = nil
    #endif
  }

  deinit {
    #if canImport(FoundationNetworking)
      // Releasing a session that still has connections can crash.
      for case let session? in [pooled, unpooled] { _ = Unmanaged.passRetained(session) }
    #else
      pooled.finishTasksAndInvalidate()
    #endif
  }

  func start(_ request: TransportRequest, upload: Upload?, replyingTo channel: ReplyChannel) {
    // Linux counts whole seconds, and traps on a huge number of them.
    let timeout: TimeInterval = min(request.timeout.timeInterval, 365 * 86_400)
    let wholeSeconds: TimeInterval = max(timeout.rounded(.up), 1)
    let task: URLSessionTask = makeTask(request, upload: upload, timeout: wholeSeconds)
    delegate.register(
      task, SessionDelegate.Exchange(channel: channel, upload: upload, progress: request.uploadProgress))
    task.resume()
    // On Linux `cancel` waits for the session's queue, so it would deadlock in the delegate.
    channel.onEarlyEnd { DispatchQueue.global().async { task.cancel() } }
    if timeout < wholeSeconds { channel.failWhenSilent(for: max(timeout, 0)) }
  }

  private func makeTask(_ request: TransportRequest, upload: Upload?, timeout: TimeInterval) -> URLSessionTask {
    var urlRequest: URLRequest = URLRequest(url: request.url)
    urlRequest.httpMethod = request.method.rawValue
    urlRequest.timeoutInterval = timeout
    for (name, value) in request.wireHeaders(hasBody: upload != nil) {
      urlRequest.setValue(value, forHTTPHeaderField: name)
    }
    switch upload?.source {
    case .data(let data): return pooled.uploadTask(with: urlRequest, from: data)
    case .file(let file):
      #if canImport(FoundationNetworking)
        FileBodyStream.attach(file, length: upload?.length ?? 0, to: &urlRequest)
        return pooled.dataTask(with: urlRequest)
      #else
        return pooled.uploadTask(with: urlRequest, fromFile: file)
      #endif
    case nil:
      guard let unpooled, request.method != .get else { return pooled.dataTask(with: urlRequest) }
      if !request.method.isIdempotent { urlRequest.setValue("close", forHTTPHeaderField: "Connection") }
      // An empty upload, since for a data task libcurl adds an `Expect` header.
      return (request.method.isIdempotent ? pooled : unpooled).uploadTask(with: urlRequest, from: Data())
    }
  }
}

#if canImport(FoundationNetworking)
  /// Runs the delegate on the session's own serial queue. With a queue in between, a fast reply piles up there without
  /// limit, and every call pays for three hops.
  private final class InlineQueue: OperationQueue, @unchecked Sendable {
    override func addOperation(_ block: @escaping @Sendable () -> Void) { block() }
  }
#endif
