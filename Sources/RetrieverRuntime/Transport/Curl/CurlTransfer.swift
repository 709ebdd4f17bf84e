#if os(Linux)
  import Foundation

  /// One exchange as libcurl makes it. Once started, it belongs to the loop's thread.
  final class CurlTransfer: @unchecked Sendable {
    private static let messageCapacity: Int = 256
    private static let abortRead: Int = 0x1000_0000

    let handle: Libcurl.Handle
    let channel: ReplyChannel
    private let curl: Libcurl
    private let timeout: Duration
    private let message: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: messageCapacity)
    private var headerList: Libcurl.Handle?
    private var body: UploadReader?
    private var head: ReplyHeadParser = ReplyHeadParser()
    private var lastActivity: ContinuousClock.Instant = .now
    private var sendCount: Int = 0

    init(_ request: TransportRequest, upload: Upload?, channel: ReplyChannel, curl: Libcurl) throws(RetrieverError) {
      guard let handle = curl.makeTransfer() else { throw .outOfMemory }
      self.handle = handle
      self.channel = channel
      self.curl = curl
      timeout = max(request.timeout, .zero)
      message.initialize(repeating: 0)
      set(.errorBuffer, Int(bitPattern: message.baseAddress))
      set(.noSignals, 1)
      set(.hidesProxyHeaders, 1)
      // Otherwise ending a transfer holds up all the others until its host's name is resolved.
      set(.abandonsLookups, 1)
      set(.url, request.url.absoluteString)
      set(.userAgent, "Retriever")
      // The empty text stands for all that this libcurl can decompress.
      set(.encodings, "")
      if request.method == .head { set(.noBody, 1) } else { set(.method, request.method.rawValue) }
      setHeaders(request.wireHeaders(hasBody: upload != nil))
      listenForReply()
      if upload != nil || request.method == .put || !request.method.isIdempotent {
        body = try upload.map { upload throws(RetrieverError) in
          try UploadReader(upload, progress: request.uploadProgress)
        }
        supplyBody(length: upload?.length ?? 0)
      }
      if !request.method.isIdempotent { forbidRepeating() }
    }

    deinit {
      curl.freeTransfer(handle)
      curl.freeList(headerList)
      message.deallocate()
    }

    func timeLeft(at now: ContinuousClock.Instant) -> Duration { timeout - (now - lastActivity) }

    /// libcurl sees no fault in a connection that closes within the headers.
    func finish(code: Int32) {
      if code == 0 && head.isComplete { return channel.finish(.success(())) }
      let text: String = String(decoding: message.prefix { $0 != 0 }, as: UTF8.self)
      channel.finish(.failure(RetrieverError(curlCode: code, message: text, afterResponse: head.isComplete)))
    }

    private func setHeaders(_ headers: HTTPHeaders) {
      // To libcurl, `Name:` removes a header of its own and `Name;` sends an empty one.
      var lines: [String] = headers.map { name, value in
        value.utf8.allSatisfy { $0 <= 0x20 } ? name + ";" : name + ": " + value
      }
      if headers["Expect"] == nil { lines.append("Expect:") }
      for line in lines { headerList = curl.appendToList(headerList, line) ?? headerList }
      set(.headers, Int(bitPattern: headerList))
    }

    private func listenForReply() {
      let onHeader: Libcurl.BytesCallback = { bytes, _, count, context in
        CurlTransfer.active(context).receiveHeaderLine(UnsafeRawBufferPointer(start: bytes, count: count)) ? count : 0
      }
      let onWrite: Libcurl.BytesCallback = { bytes, _, count, context in
        CurlTransfer.active(context).channel.receive(Data(bytes: bytes, count: count))
        return count
      }
      set(.onHeader, onHeader, context: .headerContext)
      set(.onWrite, onWrite, context: .writeContext)
    }

    private func receiveHeaderLine(_ line: UnsafeRawBufferPointer) -> Bool {
      do {
        if try head.read(line) { channel.receive(status: head.status, headers: head.headers) }
        return true
      } catch {
        channel.finish(.failure(error))
        return false
      }
    }

    private func supplyBody(length: Int64) {
      let onRead: Libcurl.BytesCallback = { bytes, _, count, context in
        guard let body = CurlTransfer.active(context).body else { return 0 }
        return body.read(into: UnsafeMutableRawBufferPointer(start: bytes, count: count)) ?? CurlTransfer.abortRead
      }
      let onSeek: @convention(c) (UnsafeMutableRawPointer, Int64, Int32) -> Int32 = { context, offset, _ in
        CurlTransfer.active(context).body?.offset = offset
        return 0
      }
      set(.upload, 1)
      set(.uploadLength, Int(length))
      set(.onRead, onRead, context: .readContext)
      set(.onSeek, onSeek, context: .seekContext)
    }

    /// libcurl silently sends a request again when a reused connection is lost.
    private func forbidRepeating() {
      typealias Callback =
        @convention(c) (UnsafeMutableRawPointer, OpaquePointer?, OpaquePointer?, Int32, Int32) -> Int32
      let onSend: Callback = { context, _, _, _, _ in
        let transfer: CurlTransfer = CurlTransfer.active(context)
        transfer.sendCount += 1
        return transfer.sendCount == 1 ? 0 : 1
      }
      // Before version 7.80 it cannot be stopped, so the request gets a connection of its own.
      if !set(.onSend, onSend, context: .sendContext) {
        for option in [.freshConnection, .forbidsReuse] as [Libcurl.Option] { set(option, 1) }
      }
    }

    /// The transfer that a callback is for, which shows that it is not silent.
    private static func active(_ context: UnsafeMutableRawPointer) -> CurlTransfer {
      let transfer: CurlTransfer = Unmanaged.fromOpaque(context).takeUnretainedValue()
      transfer.lastActivity = .now
      return transfer
    }

    @discardableResult
    private func set(_ option: Libcurl.Option, _ value: Int) -> Bool {
      curl.setOnTransfer(handle, option.rawValue, value) == 0
    }

    /// libcurl copies the text.
    private func set(_ option: Libcurl.Option, _ text: String) {
      text.withCString { _ = set(option, Int(bitPattern: $0)) }
    }

    @discardableResult
    private func set<Function>(_ option: Libcurl.Option, _ function: Function, context: Libcurl.Option) -> Bool {
      set(context, Int(bitPattern: Unmanaged.passUnretained(self).toOpaque()))
        && set(option, unsafeBitCast(function, to: Int.self))
    }
  }
#endif
