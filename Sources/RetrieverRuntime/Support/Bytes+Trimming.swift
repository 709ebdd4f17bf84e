extension BidirectionalCollection where Element == UInt8 {
  /// The bytes without those at either end that match. It is many times faster than `trimmingCharacters(in:)`.
  func trimming(where isTrimmed: (UInt8) -> Bool) -> SubSequence {
    var trimmed: SubSequence = drop(while: isTrimmed)
    while let last = trimmed.last, isTrimmed(last) {
      trimmed.removeLast()
    }
    return trimmed
  }
}
