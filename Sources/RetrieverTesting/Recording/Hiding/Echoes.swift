import Foundation

/// The hidden values that are looked for in every other place, since a server may repeat one under any name.
struct Echoes {
  private struct Echo {
    let spelling: [UInt8]
    let standIn: [UInt8]
  }

  /// The fewest bytes of a value that is looked for. A shorter one would be found by chance.
  static let shortest: Int = MemoryLayout<UInt64>.size

  /// By their first bytes, so that a search does not slow as they grow. The longest come first, as one may hold another.
  private var echoesByStart: [UInt64: [Echo]] = [:]

  mutating func add(_ spelling: String, standIn: String) {
    let echo = Echo(spelling: Array(spelling.utf8), standIn: Array(standIn.utf8))
    guard let start = Self.start(of: echo.spelling[...]) else { return }

    let position = echoesByStart[start]?.prefix { $0.spelling.count >= echo.spelling.count }.count ?? 0
    echoesByStart[start, default: []].insert(echo, at: position)
  }

  mutating func removeAll(where isSpared: (_ spelling: String) -> Bool) {
    echoesByStart = echoesByStart.mapValues { echoes in
      echoes.filter { !isSpared(String(decoding: $0.spelling, as: UTF8.self)) }
    }
  }

  func hiding(in bytes: [UInt8]) -> [UInt8] {
    guard !echoesByStart.isEmpty else { return bytes }

    var result: [UInt8] = []
    var rest = bytes[...]
    while let start = Self.start(of: rest) {
      if let echo = echoesByStart[start]?.first(where: { rest.starts(with: $0.spelling) }) {
        result += echo.standIn
        rest.removeFirst(echo.spelling.count)
      } else {
        result.append(rest.removeFirst())
      }
    }
    return result + rest
  }

  /// The first bytes as one number, or nil if there are too few.
  private static func start(of bytes: ArraySlice<UInt8>) -> UInt64? {
    bytes.count < shortest ? nil : bytes.withUnsafeBytes { $0.loadUnaligned(as: UInt64.self) }
  }
}
