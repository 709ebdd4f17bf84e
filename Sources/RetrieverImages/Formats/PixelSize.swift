import Foundation

/// A width and a height in pixels, not points.
public struct PixelSize: Hashable, Sendable, CustomStringConvertible {
  /// A decoded pixel has a byte each for red, green, blue and alpha.
  private static let bytesPerPixel: Int = 4

  public var width: Int
  public var height: Int

  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  /// The pixels that a size in points takes on a screen, rounded up.
  ///
  /// `scale` is the screen's pixels for each point, such as a view's `traitCollection.displayScale`.
  public init(points: CGSize, scale: CGFloat) {
    // A view that is in no window yet may report a scale of zero.
    let pixelsPerPoint = max(scale, 1)
    self.init(width: Self.side(points.width * pixelsPerPoint), height: Self.side(points.height * pixelsPerPoint))
  }

  public var description: String { "\(width) x \(height)" }

  /// The width times the height. It stops at `Int.max`, since a file can declare any size.
  var pixelCount: Int { Self.saturatingProduct(width, height) }

  /// The bytes of a bitmap of this size.
  var decodedByteCount: Int { Self.saturatingProduct(pixelCount, Self.bytesPerPixel) }

  /// The smallest size that holds both.
  func union(_ other: PixelSize?) -> PixelSize {
    PixelSize(width: max(width, other?.width ?? 0), height: max(height, other?.height ?? 0))
  }

  /// The longer side once this size is shrunk just far enough to still cover `target`. It never grows.
  func longerSide(covering target: PixelSize?) -> Int {
    let side = max(width, height)
    guard let target, width > 0, height > 0 else { return side }

    let sideCoveringWidth = Double(side) * Double(target.width) / Double(width)
    let sideCoveringHeight = Double(side) * Double(target.height) / Double(height)
    let neededSide = max(sideCoveringWidth, sideCoveringHeight)
    guard neededSide < Double(side) else { return side }
    return Int(max(neededSide, 1).rounded(.up))
  }

  /// The longer side once this size is shrunk to at most `limit` pixels. It never grows.
  func longerSide(withinPixelCount limit: Int) -> Int {
    let side = max(width, height)
    guard pixelCount > max(limit, 1) else { return side }

    let share = Double(max(limit, 1)) / (Double(width) * Double(height))
    return Self.side((CGFloat(side) * CGFloat(share.squareRoot())).rounded(.down))
  }

  /// A length as whole pixels, at least one. Layouts can give an infinite length, or one that is no number.
  private static func side(_ length: CGFloat) -> Int {
    guard length > 1 else { return 1 }
    return Int(exactly: length.rounded(.up)) ?? .max
  }

  private static func saturatingProduct(_ left: Int, _ right: Int) -> Int {
    let result = left.multipliedReportingOverflow(by: right)
    return result.overflow ? .max : result.partialValue
  }
}
