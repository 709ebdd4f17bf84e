/// What tells one stored reply from another: its URL and the request's headers that count.
struct ReplyKey: Hashable, Sendable {
  /// Bytes, since a server can tell apart spellings that are equal as strings.
  private let bytes: [UInt8]

  init(_ text: String) {
    bytes = Array(text.utf8)
  }

  /// The key's part of a file's name. Only the disk needs it, so a hit in memory computes no hash.
  var digest: String { SHA256.hexDigest(of: bytes) }
}
