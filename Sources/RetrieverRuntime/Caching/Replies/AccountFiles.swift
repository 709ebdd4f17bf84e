import Foundation

/// One account's replies and its log of writes, on disk. Users have these files, so a new layout needs a new version.
///
/// A file's name is a hash of the account, a hyphen, and then a key's digest or `writes`. A reply's payload is a
/// big-endian `UInt32` length, that many bytes of `Head` as JSON, and the body. The log's payload is JSON.
struct AccountFiles: Sendable {
  private struct Head: Codable {
    struct Field: Codable {
      let name: String
      let value: String
    }

    let status: Int
    let headers: [Field]
    let lastWrite: UUID
  }

  static let format: CacheFormat = .init(fileExtension: "rrep", signature: "RREP", version: 1)
  private static let accountHashLength: Int = 32

  private let store: DiskStore
  private let prefix: String

  private var logName: String { prefix + "writes" }

  init(account: String, directory: URL, limit: Int) {
    store = DiskStore(directory: directory, format: Self.format, limit: limit, clock: SystemClock())
    prefix = SHA256.hexDigest(of: account).prefix(Self.accountHashLength) + "-"
  }

  func reply(for key: ReplyKey) async -> StoredReply? {
    guard let entry = await store.entry(named: prefix + key.digest) else { return nil }
    return try? Self.reply(in: entry)
  }

  /// Replaces a reply, or with nil removes it.
  func replaceReply(for key: ReplyKey, with reply: StoredReply?, if isStillWanted: @escaping @Sendable () -> Bool) async
  {
    let entry = reply.flatMap { try? Self.entry(for: $0.withoutSecrets) }
    await store.replace(named: prefix + key.digest, with: entry, if: isStillWanted)
  }

  func writeLog() async -> WriteLog? {
    guard let entry = await store.entry(named: logName) else { return nil }
    return try? JSONDecoder().decode(WriteLog.self, from: entry.payload)
  }

  func save(_ log: WriteLog, if isStillWanted: @escaping @Sendable () -> Bool) async {
    let neverFresh = Freshness(date: .distantPast, lifetime: 0)
    let entry = try? CacheEntry(payload: JSONEncoder().encode(log), freshness: neverFresh)
    await store.replace(named: logName, with: entry, if: isStillWanted)
  }

  func removeAll() async { await store.removeAll(withPrefix: prefix) }

  static func entry(for reply: StoredReply) throws -> CacheEntry {
    let fields = reply.headers.map { Head.Field(name: $0.name, value: $0.value) }
    let head = try JSONEncoder().encode(Head(status: reply.status, headers: fields, lastWrite: reply.lastWrite))

    var length: [UInt8] = []
    length.append(bigEndian: UInt32(clamping: head.count))
    return CacheEntry(payload: Data(length) + head + reply.body, freshness: reply.freshness)
  }

  static func reply(in entry: CacheEntry) throws -> StoredReply {
    var reader = ByteReader(Array(entry.payload), of: "stored reply")
    let headLength = try reader.bigEndian(byteCount: MemoryLayout<UInt32>.size)
    let head = try JSONDecoder().decode(Head.self, from: Data(reader.take(headLength)))
    let body = Data(try reader.take(reader.remaining))

    var headers = HTTPHeaders()
    for field in head.headers {
      headers.add(field.name, field.value)
    }
    return StoredReply(
      status: head.status, headers: headers, body: body, freshness: entry.freshness, lastWrite: head.lastWrite)
  }
}
