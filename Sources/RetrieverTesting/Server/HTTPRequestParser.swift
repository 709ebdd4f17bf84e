import Foundation

/// Reads HTTP/1.1 requests from bytes, however those are split. It does no I/O.
struct HTTPRequestParser {
  enum Event {
    case head(RequestHead)
    case body(Data)
    case end
  }

  private enum State {
    case requestLine
    case fields(RequestHead)
    case body(remaining: Int, isChunk: Bool)
    case chunkSize
    case chunkEnd
    case trailers
  }

  /// The most bytes in a request's first line and headers, in its trailers, or between two chunks.
  static let headLimit: Int = 64 << 10
  /// The most headers in a request.
  static let fieldLimit: Int = 256

  private var state: State = .requestLine
  private var buffer: [UInt8] = []
  private var position: Int = 0
  /// How many bytes from `position` are known to hold no line feed.
  private var searched: Int = 0
  private var lineBudget: Int = headLimit
  private var fieldCount: Int = 0

  var unparsedCount: Int { buffer.count - position }

  mutating func append(_ bytes: some Sequence<UInt8>) {
    buffer.removeFirst(position)
    position = 0
    buffer.append(contentsOf: bytes)
  }

  /// Nil when more bytes are needed. Nothing can be read after an error.
  mutating func next() throws(RequestRefusal) -> Event? {
    while true {
      if case .body(let remaining, let isChunk) = state {
        if remaining > 0 { return takeBody(remaining: remaining, isChunk: isChunk) }
        guard isChunk else { return endRequest() }
        state = .chunkEnd
      }
      guard let line = try takeLine() else { return nil }
      if let event = try read(line) { return event }
    }
  }

  private mutating func read(_ line: ArraySlice<UInt8>) throws(RequestRefusal) -> Event? {
    switch state {
    case .requestLine:
      if !line.isEmpty { state = .fields(try RequestHead(requestLine: line)) }
    case .fields(let head) where line.isEmpty:
      state = try head.bodyLength().map { .body(remaining: $0, isChunk: false) } ?? .chunkSize
      lineBudget = Self.headLimit
      return .head(head)
    case .fields(var head):
      fieldCount += 1
      guard fieldCount <= Self.fieldLimit else {
        throw RequestRefusal("there are more than \(Self.fieldLimit) headers", status: 431)
      }
      try head.addField(line)
      state = .fields(head)
    case .chunkSize:
      guard let size = RequestHead.number(line.prefix { $0 != UInt8(ascii: ";") && $0 != 0x20 }, radix: 16) else {
        throw RequestRefusal("a chunk's size is not a hexadecimal number")
      }
      state = size == 0 ? .trailers : .body(remaining: size, isChunk: true)
      lineBudget = Self.headLimit
    case .chunkEnd:
      guard line.isEmpty else { throw RequestRefusal("a chunk is longer than its size") }
      state = .chunkSize
    case .trailers, .body:
      if line.isEmpty { return endRequest() }
    }
    return nil
  }

  private mutating func endRequest() -> Event {
    state = .requestLine
    lineBudget = Self.headLimit
    fieldCount = 0
    return .end
  }

  private mutating func takeBody(remaining: Int, isChunk: Bool) -> Event? {
    let count: Int = min(remaining, unparsedCount)
    if count == 0 { return nil }
    defer { position += count }
    state = .body(remaining: remaining - count, isChunk: isChunk)
    return .body(Data(buffer[position..<(position + count)]))
  }

  private mutating func takeLine() throws(RequestRefusal) -> ArraySlice<UInt8>? {
    var end: Int = position + searched
    while end < buffer.count, buffer[end] != 0x0A { end += 1 }
    searched = end - position
    guard searched < lineBudget else {
      throw RequestRefusal("the headers are larger than \(Self.headLimit) bytes", status: 431)
    }
    // A TLS handshake may hold no line feed, and its sender would wait for ever.
    if case .requestLine = state, searched > 0, buffer[position] == 0x16 {
      throw RequestRefusal("this server speaks HTTP, not HTTPS")
    }
    if end == buffer.count { return nil }
    let line: ArraySlice<UInt8> = buffer[position..<end]
    lineBudget -= searched + 1
    position = end + 1
    searched = 0
    return line.last == 0x0D ? line.dropLast() : line
  }
}
