/// A list of strings, in which one is found by its bytes in a document.
///
/// It is a hash table of its own, since `Dictionary` takes longer to hash a word than the reader takes to read it.
/// Only a spec's strings go in, so a server cannot fill it with collisions.
@usableFromInline
struct Spellings: Sendable {
  private struct Entry {
    let position: Int
    /// Where its text is in `bytes`.
    let range: Range<Int>
  }

  // The constants of the FNV-1a hash.
  private static var hashBasis: UInt32 { 2_166_136_261 }
  private static var hashPrime: UInt32 { 16_777_619 }

  private var bytes: [UInt8] = []
  /// An entry is in the first free slot from that of its hash. Most stay free, so that a search soon meets one.
  private var slots: [Entry?]

  init(_ texts: [String]) {
    slots = Array(repeating: nil, count: texts.count * 3 + 1)
    for (position, text) in texts.enumerated() {
      var slot = firstSlot(for: text.utf8)
      while slots[slot] != nil {
        slot = self.slot(after: slot)
      }
      slots[slot] = Entry(position: position, range: bytes.count..<bytes.count + text.utf8.count)
      bytes += text.utf8
    }
  }

  /// Nil unless the value is a string with exactly the bytes of one in the list.
  @usableFromInline
  func position(of json: _JSONNode) -> Int? {
    guard case .string = json.token.pointee.kind else { return nil }

    let text = json.bytes
    var slot = firstSlot(for: text)
    while let entry = slots[slot] {
      if spells(entry, text) {
        return entry.position
      }
      slot = self.slot(after: slot)
    }
    return nil
  }

  private func spells(_ entry: Entry, _ text: UnsafeBufferPointer<UInt8>) -> Bool {
    guard entry.range.count == text.count else { return false }
    return bytes.withUnsafeBufferPointer { all in
      guard let start = all.baseAddress, let wanted = text.baseAddress else { return true }
      return haveSameBytes(start + entry.range.lowerBound, wanted, count: text.count)
    }
  }

  private func firstSlot(for text: some Sequence<UInt8>) -> Int {
    let hash = text.reduce(Self.hashBasis) { ($0 ^ UInt32($1)) &* Self.hashPrime }
    return Int(hash % UInt32(slots.count))
  }

  private func slot(after slot: Int) -> Int { slot + 1 == slots.count ? 0 : slot + 1 }
}
