#if os(Linux)
  import Foundation

  /// Gathers a reply's status and headers from the lines that libcurl has checked. Trailers are passed over.
  struct ReplyHeadParser {
    static let limit: Int = 1 << 20

    private(set) var status: Int = 0
    private(set) var isComplete: Bool = false
    private var fields: [HTTPHeaders.Element] = []
    private var byteCount: Int = 0

    var headers: HTTPHeaders { fields.reduce(into: HTTPHeaders()) { $0.add($1.name, $1.value) } }

    /// Returns whether this line ends the head of the final reply.
    mutating func read(_ line: UnsafeRawBufferPointer) throws(RetrieverError) -> Bool {
      byteCount += line.count
      guard byteCount <= Self.limit else {
        throw RetrieverError(.decoding, "the reply's headers are larger than the limit of \(Self.limit) bytes")
      }
      if isComplete { return false }
      if line.first == 0x0D || line.first == 0x0A {
        isComplete = status >= 200
      } else if line.starts(with: "HTTP/".utf8, by: { $0 | 0x20 == $1 | 0x20 }) {
        status = Int(Self.text(line.drop { $0 != 0x20 }.drop { $0 == 0x20 }.prefix(3))) ?? 0
        fields = []
      } else if line.first == 0x20 || line.first == 0x09 {
        if !fields.isEmpty { fields[fields.count - 1].value += " " + Self.text(line[...]) }
      } else if let colon = line.firstIndex(of: UInt8(ascii: ":")) {
        fields.append((Self.text(line[..<colon]), Self.text(line[(colon + 1)...])))
      }
      return isComplete
    }

    /// Trimmed. What is not UTF-8 is Latin-1, as older servers write it.
    private static func text(_ bytes: Slice<UnsafeRawBufferPointer>) -> String {
      var trimmed: Slice<UnsafeRawBufferPointer> = bytes.drop { $0 <= 0x20 }
      while let last = trimmed.last, last <= 0x20 { trimmed.removeLast() }
      return String(validating: UnsafeRawBufferPointer(rebasing: trimmed), as: UTF8.self)
        ?? String(decoding: trimmed.map(UInt16.init), as: UTF16.self)
    }
  }
#endif
