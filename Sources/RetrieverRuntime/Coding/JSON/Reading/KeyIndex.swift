/// A hash table of the keys of one object, for a model that asks for them in another order than the server's.
///
/// A slot holds the first member whose key hashes to it, and a search goes on from there. So keys that collide cost no
/// more than having no table, and the first of two equal keys is still the one found. A document has one table, which
/// serves the object that was searched last.
struct KeyIndex {
  /// A smaller object is searched as fast without a table.
  @_transparent private static var fewestMembers: UInt32 { 8 }
  /// A single search, as for a discriminator, would not repay filling the table.
  @_transparent private static var searchesBeforeFilling: Int { 1 }
  @_transparent private static var slotBits: UInt32 { 7 }
  @_transparent private static var slotCount: Int { 128 }
  /// Two to the 32 over the golden ratio. A product with it has well-mixed high bits.
  @_transparent private static var multiplier: UInt32 { 0x9E37_79B1 }

  private var object: UnsafePointer<JSONToken>?
  private var searchCount: Int = 0
  /// How many tokens after the object each slot's member lies. An empty slot points to the object's end.
  private var distances: [UInt32] = []

  /// Where a search for a key can start: no earlier member of the object has it. It may be the object's end.
  @inline(__always)
  mutating func earliestMember(
    with key: StaticString, in object: UnsafePointer<JSONToken>, bytes: UnsafePointer<UInt8>
  ) -> UnsafePointer<JSONToken> {
    guard object.pointee.count >= Self.fewestMembers else { return object + 1 }

    if object != self.object {
      self.object = object
      searchCount = 0
    }
    defer { searchCount &+= 1 }
    guard searchCount >= Self.searchesBeforeFilling else { return object + 1 }

    if searchCount == Self.searchesBeforeFilling {
      fill(from: object, bytes: bytes)
    }
    return object + Int(distances[Self.slot(ofKey: key.utf8Start, length: key.utf8CodeUnitCount)])
  }

  @inline(never)
  private mutating func fill(from object: UnsafePointer<JSONToken>, bytes: UnsafePointer<UInt8>) {
    let span = object.pointee.span
    if distances.isEmpty {
      distances = Array(repeating: span, count: Self.slotCount)
    }

    distances.withUnsafeMutableBufferPointer { distances in
      distances.update(repeating: span)

      var distance: UInt32 = 1
      while distance < span {
        let key = object + Int(distance)
        let slot = Self.slot(ofKey: bytes + Int(key.pointee.start), length: Int(key.pointee.count))
        distances[slot] = min(distances[slot], distance)
        distance &+= 1 &+ key[1].span
      }
    }
  }

  /// Hashes a key's length and its first, middle and last bytes, which tell most keys of one object apart.
  @inline(__always)
  private static func slot(ofKey text: UnsafePointer<UInt8>, length: Int) -> Int {
    guard length > 0 else { return 0 }

    let ends = UInt32(text[0]) &<< 8 | UInt32(text[length &- 1])
    let sample = UInt32(truncatingIfNeeded: length) &<< 24 | UInt32(text[length &>> 1]) &<< 16 | ends
    return Int((sample &* multiplier) &>> (32 - slotBits))
  }
}
