#if os(Linux)
  import Foundation

  /// One request and its reply, as libcurl carries them. Once started, it belongs to the loop's thread.
  final class CurlTransfer: @unchecked Sendable {
    /// Version 8.13.0. Before it, a paused HTTP/2 stream may hold up the others on its connection.
    private static let firstVersionToPauseHTTP2: UInt32 = 0x08_0D_00

    let handle: CurlHandle
    let channel: ReplyChannel
    let reply: CurlReply
    let host: HostQueues.Host
    /// Kept for the handle, which points into them.
    private let settings: CurlSettings
    private let sockets: CurlSockets
    private let timeout: Duration
    private let canPauseHTTP2: Bool
    private var body: UploadReader?
    private var resends: ResendGuard = .init()
    private var lastActivity: ContinuousClock.Instant = .now
    private var hearsOfSending: Bool = false
    private var lackedDescriptor: Bool = false
    private var isPaused: Bool = false
    /// Whether body bytes have arrived since the reader's backlog was last looked at.
    private var hasNewBytes: Bool = false
    /// Whether the reply will be read as it arrives, and the loop has yet to notice that it is open.
    private var isUnnoticedStream: Bool

    init(
      _ request: TransportRequest, upload: Upload?, channel: ReplyChannel, curl: Libcurl, settings: CurlSettings,
      sockets: CurlSockets
    ) throws(RetrieverError) {
      handle = try CurlHandle(curl: curl)
      self.channel = channel
      self.settings = settings
      self.sockets = sockets
      reply = CurlReply(channel: channel)
      host = HostQueues.Host(request.url)
      timeout = max(request.timeout, .zero)
      canPauseHTTP2 = curl.version >= Self.firstVersionToPauseHTTP2
      isUnnoticedStream = !request.readsWholeReply
      if let upload {
        body = try UploadReader(upload, progress: request.uploadProgress)
      }

      try settings.apply(to: handle, for: request.url)
      handle.describe(request, hasBody: upload != nil)
      listenForReply()
      manageSockets()
      guardAgainstResends(of: request)

      // Servers expect a `Content-Length` with these methods, even when there is nothing to send.
      let methodExpectsBody = request.method == .put || !request.method.isIdempotent
      if upload != nil || methodExpectsBody {
        supplyBody(length: upload?.length ?? 0)
      }
    }

    // MARK: For the loop

    /// Whether the request has been given a connection. Where libcurl does not tell, it is taken to have one.
    var hasConnected: Bool { resends.sendCount > 0 || !hearsOfSending }

    var isHTTP2Stream: Bool { resends.stream != nil }

    /// Makes it wait for a connection that is being made, in place of making one more.
    func expectHTTP2() {
      handle.enable(.pipeWait)
    }

    func restartTimeout() {
      lastActivity = .now
    }

    /// How much longer the server may stay silent. Nil while the silence is the reader's doing.
    func timeLeft(at now: ContinuousClock.Instant) -> Duration? {
      isPaused ? nil : timeout - (now - lastActivity)
    }

    /// Returns true once, when a reply that is read as it arrives has begun. It may then stay open for ever.
    func noticeOpenStream() -> Bool {
      guard isUnnoticedStream, reply.head.isComplete else { return false }
      isUnnoticedStream = false
      return true
    }

    /// Stops reading from the server, so that its bytes wait there. `wake` runs when the reader has caught up.
    func pauseIfReaderIsBehind(wake: @escaping @Sendable () -> Void) {
      let canPause = reply.head.isHTTP1 || canPauseHTTP2
      guard exchange(&hasNewBytes, with: false), canPause, !isPaused else { return }

      if channel.ifReaderIsBehind(onCatchingUp: wake) {
        isPaused = true
        handle.setReceiving(false)
      }
    }

    func resume() {
      isPaused = false
      restartTimeout()
      handle.setReceiving(true)
    }

    /// Returns whether the transfer, which libcurl has ended, should start over since no server has processed it.
    func shouldStartOver() -> Bool {
      reply.head.isEmpty && resends.allowsStartingOver()
    }

    /// Tells the channel how libcurl ended the transfer.
    func finish(code: CurlCode) {
      // libcurl sees no fault in a connection that closes within the headers.
      if code == .ok, reply.head.isComplete {
        reply.finish()
        return
      }

      let failure = CurlFailure(
        code: code, message: handle.errorMessage, isAfterResponse: reply.head.isComplete,
        proxyStatus: handle.number(.httpConnectCode), lackedDescriptor: lackedDescriptor,
        wasAlwaysRefused: resends.isExhausted)
      channel.finish(.failure(failure.error))
    }

    // MARK: libcurl's callbacks

    private func supplyBody(length: Int64) {
      let onRead: CurlCallback.Bytes = { bytes, _, count, context in
        guard let body = CurlTransfer.notingActivity(context).body else { return CurlCallback.readEnd }
        let buffer = UnsafeMutableRawBufferPointer(start: bytes, count: count)
        return body.read(into: buffer) ?? CurlCallback.readAbort
      }
      let onSeek: CurlCallback.Seek = { context, offset, _ in
        CurlTransfer.notingActivity(context).body?.offset = offset
        return CurlCallback.seekOK
      }

      handle.enable(.upload)
      handle.set(.inFileSizeLarge, to: Int(length))
      handle.set(.readFunction, to: onRead, passing: self, as: .readData)
      handle.set(.seekFunction, to: onSeek, passing: self, as: .seekData)
    }

    private func listenForReply() {
      let onHeader: CurlCallback.Bytes = { bytes, _, count, context in
        let transfer = CurlTransfer.notingActivity(context)
        let isAccepted = transfer.reply.receiveHeaderLine(UnsafeRawBufferPointer(start: bytes, count: count))
        transfer.resends.connection?.hasSpokenHTTP1 = transfer.reply.head.isHTTP1
        return isAccepted ? count : CurlCallback.writeAbort
      }
      let onBody: CurlCallback.Bytes = { bytes, _, count, context in
        let transfer = CurlTransfer.notingActivity(context)
        transfer.hasNewBytes = true
        let isAccepted = transfer.reply.receiveBody(UnsafeRawBufferPointer(start: bytes, count: count))
        return isAccepted ? count : CurlCallback.writeAbort
      }

      handle.set(.headerFunction, to: onHeader, passing: self, as: .headerData)
      handle.set(.writeFunction, to: onBody, passing: self, as: .writeData)
    }

    private func manageSockets() {
      let onOpen: CurlCallback.OpenSocket = { context, _, address in
        let transfer = CurlTransfer.owning(context)
        let descriptor = transfer.sockets.openSocket(address.load(as: CurlCallback.SocketKind.self))
        if descriptor < 0, errno == EMFILE || errno == ENFILE {
          transfer.lackedDescriptor = true
        }
        return descriptor
      }
      // A connection outlives the transfer that opened it, so this callback is not given the transfer.
      let onClose: CurlCallback.CloseSocket = { context, descriptor in
        Unmanaged<CurlSockets>.fromOpaque(context).takeUnretainedValue().closeSocket(descriptor)
      }

      handle.set(.openSocketFunction, to: onOpen, passing: self, as: .openSocketData)
      handle.set(.closeSocketFunction, to: onClose, passing: sockets, as: .closeSocketData)
    }

    private func guardAgainstResends(of request: TransportRequest) {
      let beforeSending: CurlCallback.Prerequest = { context, _, _, _, localPort in
        let transfer = CurlTransfer.notingActivity(context)
        // libcurl 7.88 forgets to rewind the body when it falls back to HTTP/1.1.
        transfer.body?.offset = 0
        let connection = transfer.sockets.connection(localPort: localPort)
        return transfer.resends.allowsSending(on: connection) ? CurlCallback.prerequestOK : CurlCallback.prerequestAbort
      }
      let onLog: CurlCallback.Log = { _, kind, bytes, count, context in
        let line = UnsafeRawBufferPointer(start: bytes, count: count)
        if kind == CurlCallback.logText, let event = CurlLogEvent(line: line) {
          CurlTransfer.owning(context).resends.note(event)
        }
        return Libcurl.success
      }

      // Before version 7.80 there is no such callback, so a request that must not be repeated gets its own connection.
      hearsOfSending = handle.set(.prereqFunction, to: beforeSending, passing: self, as: .prereqData)
      if !hearsOfSending, !request.method.isIdempotent {
        handle.enable(.freshConnect)
        handle.enable(.forbidReuse)
      }

      // Only HTTPS can be HTTP/2. The log is never turned on without the callback, as it would be printed.
      if request.url.isSecure, handle.set(.debugFunction, to: onLog, passing: self, as: .debugData) {
        handle.enable(.verbose)
      }
    }

    /// Returns the transfer that a callback is for.
    private static func owning(_ context: CurlCallback.Context) -> CurlTransfer {
      Unmanaged<CurlTransfer>.fromOpaque(context).takeUnretainedValue()
    }

    /// Returns the transfer that a callback is for, and starts its timeout afresh.
    private static func notingActivity(_ context: CurlCallback.Context) -> CurlTransfer {
      let transfer = owning(context)
      transfer.restartTimeout()
      return transfer
    }
  }
#endif
