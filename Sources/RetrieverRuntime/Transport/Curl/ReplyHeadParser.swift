#if os(Linux)
  import Foundation

  /// Gathers a reply's status and headers from the lines that libcurl has checked. Trailers are passed over.
  struct ReplyHeadParser {
    /// The most bytes of headers, with those of interim replies and the trailers.
    ///
    /// It is libcurl's own limit, which libcurl reports with the code of a lost connection.
    static let limit: Int = 300 * ByteSize.kibibyte
    /// The error for libcurl's other limits on headers.
    static let oversizedHeader: RetrieverError = .init(
      .decoding, "the reply's headers pass libcurl's limit of 100 KB for one, or of 5,000 in all")
    private static let space: UInt8 = UInt8(ascii: " ")
    private static let statusDigitCount: Int = 3

    private(set) var status: Int = 0
    /// Whether the head of the final reply has ended.
    private(set) var isComplete: Bool = false
    /// Whether the reply is in HTTP/1.0 or HTTP/1.1, and so has its connection to itself.
    private(set) var isHTTP1: Bool = false
    private var fields: [HTTPHeaders.Element] = []
    private var byteCount: Int = 0

    /// Whether no line has arrived.
    var isEmpty: Bool { byteCount == 0 }

    var headers: HTTPHeaders {
      var headers = HTTPHeaders()
      for (name, value) in fields {
        headers.add(name, value)
      }
      return headers
    }

    /// Returns whether this line ends the head of the final reply.
    mutating func read(_ line: UnsafeRawBufferPointer) throws(RetrieverError) -> Bool {
      byteCount += line.count
      guard byteCount <= Self.limit else {
        throw RetrieverError(.decoding, "the reply's headers are larger than the limit of \(Self.limit) bytes")
      }
      guard !isComplete, let firstByte = line.first else { return false }

      switch Unicode.Scalar(firstByte) {
      case "\r", "\n": isComplete = TransportResponse.isFinal(status: status)
      case " ", "\t": continueLastField(with: line)
      case _ where Self.isStatusLine(line): startReply(with: line)
      default: addField(line)
      }
      return isComplete
    }

    private static func isStatusLine(_ line: UnsafeRawBufferPointer) -> Bool {
      line.starts(with: "http/".utf8) { byte, expected in tolower(Int32(byte)) == Int32(expected) }
    }

    /// Reads a line such as `HTTP/1.1 200 OK`, and forgets the headers of any interim reply before it.
    private mutating func startReply(with line: UnsafeRawBufferPointer) {
      isHTTP1 = line.dropFirst("HTTP/".utf8.count).first == UInt8(ascii: "1")
      let afterVersion = line.drop { $0 != Self.space }
      let digits = afterVersion.drop { $0 == Self.space }.prefix(Self.statusDigitCount)
      status = Int(Self.trimmedText(digits)) ?? 0
      fields = []
    }

    private mutating func addField(_ line: UnsafeRawBufferPointer) {
      guard let colon = line.firstIndex(of: UInt8(ascii: ":")) else { return }
      let name = Self.trimmedText(line[..<colon])
      let value = Self.trimmedText(line[colon...].dropFirst())
      fields.append((name, value))
    }

    /// Older servers fold a long value over several lines, and indent all but the first.
    private mutating func continueLastField(with line: UnsafeRawBufferPointer) {
      guard let last = fields.indices.last else { return }
      fields[last].value += " " + Self.trimmedText(line[...])
    }

    /// The text without the spaces and control characters at its ends.
    private static func trimmedText(_ bytes: Slice<UnsafeRawBufferPointer>) -> String {
      let trimmed = UnsafeRawBufferPointer(rebasing: bytes.trimming { $0 <= space })
      let isASCII = trimmed.allSatisfy { Unicode.Scalar($0).isASCII }
      if isASCII {
        // This is many times faster than validating.
        return String(decoding: trimmed, as: UTF8.self)
      }

      if let text = String(validating: trimmed, as: UTF8.self) {
        return text
      }
      // Older servers write Latin-1, in which each byte is its own code point.
      return String(decoding: trimmed.map(UInt16.init), as: UTF16.self)
    }
  }
#endif
