import Foundation

// When two values of each type that the runtime knows are written alike.

// MARK: Types whose `==` says so

extension Bool {
  public func _compare(with other: Bool, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension Int {
  public func _compare(with other: Int, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension Int64 {
  public func _compare(with other: Int64, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension UInt64 {
  public func _compare(with other: UInt64, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension UUID {
  public func _compare(with other: UUID, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension Data {
  public func _compare(with other: Data, in comparison: inout _Comparison) { comparison.require(self == other) }
}

extension CalendarDate {
  public func _compare(with other: CalendarDate, in comparison: inout _Comparison) { comparison.require(self == other) }
}

// MARK: Other scalars

extension String {
  /// Compares bytes, since `==` takes text in two Unicode normalizations for the same.
  public func _compare(with other: String, in comparison: inout _Comparison) {
    let isSame = utf8.withContiguousStorageIfAvailable { left in
      other.utf8.withContiguousStorageIfAvailable { right in
        guard left.count == right.count else { return false }
        guard let leftStart = left.baseAddress, let rightStart = right.baseAddress else { return true }
        return leftStart == rightStart || haveSameBytes(leftStart, rightStart, count: left.count)
      }
    }
    comparison.require(isSame.flatMap { $0 } ?? utf8.elementsEqual(other.utf8))
  }
}

extension Double {
  /// Every NaN is written alike, and so are both zeros.
  public func _compare(with other: Double, in comparison: inout _Comparison) {
    comparison.require(self == other || (isNaN && other.isNaN))
  }
}

extension Date {
  /// Dates that differ may still round to the same microsecond.
  public func _compare(with other: Date, in comparison: inout _Comparison) {
    guard self != other else { return }
    comparison.addWritten(self, other)
  }
}

extension Decimal {
  /// Only the same bits spare the writing, since one number can be held, and written, in several ways.
  public func _compare(with other: Decimal, in comparison: inout _Comparison) {
    let hasSameBits = withUnsafeBytes(of: self) { left in withUnsafeBytes(of: other) { left.elementsEqual($0) } }
    guard !hasSameBits else { return }
    comparison.addWritten(self, other)
  }
}

extension URL {
  /// A URL that is relative to a base can spell the same as another.
  public func _compare(with other: URL, in comparison: inout _Comparison) {
    guard self != other else { return }
    comparison.add(absoluteString, other.absoluteString)
  }
}

// MARK: Containers

extension Optional where Wrapped: JSONConvertible {
  /// Nil is written as null, and so are some values, such as a free-form one.
  public func _compare(with other: Self, in comparison: inout _Comparison) {
    if let self, let other {
      self._compare(with: other, in: &comparison)
    } else if self != nil || other != nil {
      comparison.addWritten(self, other)
    }
  }
}

extension Array where Element: JSONConvertible {
  @_specialize(where Element == String)
  public func _compare(with other: Self, in comparison: inout _Comparison) {
    guard count == other.count else { return comparison.require(false) }

    withUnsafeBufferPointer { left in
      other.withUnsafeBufferPointer { right in
        let sharesStorage = left.baseAddress == right.baseAddress
        guard !sharesStorage else { return }

        for index in left.indices {
          guard comparison.isSame else { return }
          comparison.add(left[index], right[index])
        }
      }
    }
  }
}

extension Dictionary where Key == String, Value: JSONConvertible {
  public func _compare(with other: Self, in comparison: inout _Comparison) {
    comparison.require(count == other.count)
    comparison.addRest(self, other, besides: [])
  }
}

extension JSONValue {
  public func _compare(with other: JSONValue, in comparison: inout _Comparison) {
    switch (self, other) {
    case (.null, .null): break
    case (.bool(let left), .bool(let right)): comparison.add(left, right)
    case (.number(let left), .number(let right)):
      comparison.require(left.description == right.description || left == right)
    case (.string(let left), .string(let right)): comparison.add(left, right)
    case (.array(let left), .array(let right)): comparison.add(left, right)
    case (.object(let left), .object(let right)): comparison.add(left, right)
    default: comparison.require(false)
    }
  }
}
