import Foundation
import RetrieverRuntime

/// One cached file. The manual's page on images gives the layout.
struct DiskEntry: Equatable, Sendable {
  private static let magic: String = "RIMG"
  private static let version: UInt16 = 1

  var data: Data
  var freshness: Freshness

  /// The name is written inside too, so that a file that ends up under another name is not served for it.
  func encoded(as name: String) -> Data {
    var bytes: [UInt8] = Array(Self.magic.utf8)
    bytes.append(bigEndian: Self.version)
    bytes.append(bigEndian: UInt64(exactly: freshness.date.timeIntervalSince1970.rounded(.down)) ?? 0)
    bytes.append(bigEndian: UInt32(clamping: freshness.lifetime))
    bytes.append(freshness.mustRevalidate ? 1 : 0)
    for text in [name, freshness.entityTag ?? "", freshness.lastModified ?? ""] {
      bytes.append(bigEndian: UInt16(clamping: text.utf8.count))
      bytes += text.utf8
    }
    bytes.append(bigEndian: UInt64(data.count))
    bytes += data
    bytes.append(bigEndian: CRC32.checksum(bytes[...]))
    return Data(bytes)
  }
}

extension DiskEntry {
  /// Throws unless `file` is a whole entry of this version, written under `name`.
  init(decoding file: Data, as name: String) throws(RetrieverError) {
    let bytes: [UInt8] = Array(file)
    var reader: ByteReader = ByteReader(bytes, of: "cache entry")
    guard try reader.text(4) == Self.magic, try reader.bigEndian(2) == Int(Self.version) else {
      throw reader.damaged("it has another format")
    }
    let date: Date = Date(timeIntervalSince1970: TimeInterval(try reader.bigEndian(8)))
    freshness = Freshness(date: date, lifetime: try reader.bigEndian(4), mustRevalidate: try reader.byte() == 1)
    guard try Self.readText(&reader) == name else { throw reader.damaged("it belongs to another image") }
    freshness.entityTag = try Self.readText(&reader)
    freshness.lastModified = try Self.readText(&reader)
    let length: Int = try reader.bigEndian(8)
    data = Data(try reader.take(length))
    let checksum: Int = Int(clamping: CRC32.checksum(bytes[..<reader.offset]))
    guard try reader.bigEndian(4) == checksum, reader.remaining == 0 else {
      throw reader.damaged("the checksum does not match")
    }
  }

  private static func readText(_ reader: inout ByteReader) throws(RetrieverError) -> String? {
    let length: Int = try reader.bigEndian(2)
    return length == 0 ? nil : try reader.text(length)
  }
}
