/// A width and a height in pixels, not points.
public struct PixelSize: Hashable, Sendable, CustomStringConvertible {
  public var width: Int
  public var height: Int

  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  public var description: String { "\(width) x \(height)" }

  /// Stops at `Int.max`, since a file can declare any size.
  var pixelCount: Int { Self.product(width, height) }

  /// The bytes of a bitmap of this size.
  var decodedByteCount: Int { Self.product(pixelCount, 4) }

  /// The smallest size that holds both.
  func union(_ other: PixelSize?) -> PixelSize {
    PixelSize(width: max(width, other?.width ?? 0), height: max(height, other?.height ?? 0))
  }

  /// The longer side once this size is shrunk just far enough to still cover `target`. It never grows.
  func longerSide(covering target: PixelSize?) -> Int {
    let side: Int = max(width, height)
    guard let target, width > 0, height > 0 else { return side }
    let scaled: Double = max(
      Double(side) * Double(target.width) / Double(width), Double(side) * Double(target.height) / Double(height))
    return scaled < Double(side) ? Int(max(scaled, 1).rounded(.up)) : side
  }

  private static func product(_ left: Int, _ right: Int) -> Int {
    let result: (partialValue: Int, overflow: Bool) = left.multipliedReportingOverflow(by: right)
    return result.overflow ? .max : result.partialValue
  }
}
