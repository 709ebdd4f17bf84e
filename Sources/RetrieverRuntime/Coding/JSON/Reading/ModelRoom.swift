/// The memory that a document's lists and maps may still take.
///
/// `{}` is two bytes of JSON and may be a kilobyte of model, so a count of values alone would not bound memory.
struct ModelRoom {
  /// What each value that the limit allows may take. A `JSONValue` fits in it.
  static let bytesPerValue: Int64 = 32

  private var remainingBytes: Int64

  init(maximumValueCount: Int) {
    let bytes = Int64(maximumValueCount).multipliedReportingOverflow(by: Self.bytesPerValue)
    remainingBytes = bytes.overflow ? .max : bytes.partialValue
  }

  var isExceeded: Bool { remainingBytes < 0 }

  mutating func take(count: Int, stride: Int) { remainingBytes &-= Int64(count) &* Int64(stride) }
}

extension _JSONNode {
  /// The count comes from outside, so at most this much memory is set aside before any element has been read.
  @_transparent private static var largestReservation: Int { 0x2000_0000 }

  /// Takes room for this container's items, each of `stride` bytes, and returns how many to reserve memory for.
  @usableFromInline
  func takeRoom(stride: Int) throws -> Int {
    // A union may read a value several times, but keeps one reading.
    if !token.pointee.hasTakenRoom {
      UnsafeMutablePointer(mutating: token).pointee.hasTakenRoom = true
      document.pointee.room.take(count: count, stride: stride)
    }
    guard !document.pointee.room.isExceeded else { throw mismatch("there is no room for these models") }

    let isSmall = Int64(count) &* Int64(stride) <= Int64(Self.largestReservation)
    return isSmall ? count : Self.largestReservation / stride
  }
}
