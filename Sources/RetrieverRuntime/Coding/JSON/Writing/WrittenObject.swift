import Foundation

/// The object that was written last, whose members can still be put in another order.
struct WrittenObject {
  private let buffer: JSONBuffer
  /// The offset of its first member.
  private let start: Int

  /// Nil if the value from that offset on is no object.
  init?(in buffer: JSONBuffer, from offset: Int) {
    guard buffer[offset] == UInt8(ascii: "{") else { return nil }
    self.buffer = buffer
    start = offset + 1
  }

  /// Makes the member with that key the first.
  ///
  /// - Returns: A function from an old offset to the new one, or nil if nothing had to move.
  func moveFirst(_ key: StaticString) -> ((Int) -> Int)? {
    guard let member = member(withKey: key), member.lowerBound > start else { return nil }

    let comma = member.lowerBound - 1
    let earlier = start..<comma
    let reordered = Array(buffer.bytes(in: member)) + [buffer[comma]] + Array(buffer.bytes(in: earlier))
    buffer.overwrite(from: start, with: reordered)

    return { offset in
      if member.contains(offset) {
        return offset - earlier.count - 1
      }
      return earlier.contains(offset) ? offset + member.count + 1 : offset
    }
  }

  private func member(withKey key: StaticString) -> Range<Int>? {
    let quotedKey = JSONBuffer.data { $0.appendString(key.utf8Start, count: key.utf8CodeUnitCount) }

    let closingBrace = buffer.count - 1
    var position = start
    while position < closingBrace {
      let member = position..<endOfMember(at: position, before: closingBrace)
      if buffer.bytes(in: member).starts(with: quotedKey) {
        return member
      }
      position = member.upperBound + 1
    }
    return nil
  }

  /// The offset of the next comma that is in no string and no inner container, or else `limit`.
  private func endOfMember(at offset: Int, before limit: Int) -> Int {
    var position = offset
    var depth = 0
    var isInString = false
    while position < limit {
      switch Unicode.Scalar(buffer[position]) {
      case "\\": position += 1
      case "\"": isInString.toggle()
      case _ where isInString: break
      case "{", "[": depth += 1
      case "}", "]": depth -= 1
      case "," where depth == 0: return position
      default: break
      }
      position += 1
    }
    return limit
  }
}
