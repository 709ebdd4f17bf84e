extension BidirectionalCollection where Element == UInt8 {
  /// The bytes without those at either end that match. The standard library trims only the start.
  func trimming(where isTrimmed: (UInt8) -> Bool) -> SubSequence {
    var trimmed = drop(while: isTrimmed)
    while let last = trimmed.last, isTrimmed(last) {
      trimmed.removeLast()
    }
    return trimmed
  }
}
