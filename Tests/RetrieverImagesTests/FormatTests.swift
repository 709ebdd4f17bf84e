import Foundation
import RetrieverRuntime
import RetrieverTesting
import Shell
import Testing

@testable import RetrieverImages

@Suite struct PixelSizeTests {
  @Test(arguments: [(100, 100, 200), (300, 10, 300), (33, 1, 33), (900, 900, 400), (0, -1, 1), (Int.max, 1, 400)])
  func anImageShrinksOnlyUntilItCoversTheTarget(width: Int, height: Int, side: Int) {
    let target: PixelSize = PixelSize(width: width, height: height)
    #expect(PixelSize(width: 400, height: 200).longerSide(covering: target) == side)
  }
}

#if os(Linux) || os(macOS)
  private func convert(_ arguments: [String]) throws -> Data {
    try runShell(#"convert "$@""#, arguments: arguments)
  }

  /// Other programs are called `convert` too.
  private let hasImageMagick: Bool = (try? convert(["-version"]))?.starts(with: "Version: ImageMagick".utf8) == true

  @Suite(.enabled(if: hasImageMagick, "needs ImageMagick"), .serialized) struct FormatTests {
    private static let recipes: [(String, ImageFormat)] = [
      ("png:-", .png), ("-interlace PNG png:-", .png), ("png8:-", .png), ("png64:-", .png),
      ("jpg:-", .jpeg), ("-interlace JPEG jpg:-", .jpeg), ("-colorspace CMYK jpg:-", .jpeg),
      ("-colorspace Gray jpg:-", .jpeg),
      ("gif:-", .gif), ("gif87:-", .gif), ("xc:blue xc:green -loop 0 gif:-", .gif),
      ("webp:-", .webP), ("-define webp:lossless=true webp:-", .webP),
      ("-alpha set -channel A -evaluate set 50% +channel webp:-", .webP), ("xc:blue webp:-", .webP),
    ]

    @Test(arguments: recipes) func aWholeFileIsReadAndEveryCutIsRefused(recipe: String, format: ImageFormat) throws {
      var file: Data = try convert(["-size", "21x10", "gradient:red-yellow"] + recipe.components(separatedBy: " "))
      // ImageMagick 6 writes a second, still WebP file after an animated one.
      if let second = file.dropFirst().range(of: Data("RIFF".utf8)) { file = file.prefix(second.lowerBound) }
      let image: EncodedImage = try EncodedImage(validating: file)
      #expect(image.format == format)
      #expect(image.size == PixelSize(width: 21, height: 10))
      #expect(try EncodedImage(validating: file + Data(count: 5)).size == image.size)
      let accepted: [Int] = file.indices.filter { (try? EncodedImage(validating: file.prefix($0))) != nil }
      #expect(accepted.isEmpty)

      var random: SeededGenerator = SeededGenerator(state: 3)
      for _ in 0..<200 {
        var changed: Data = file
        for _ in 0..<3 {
          changed[Int.random(in: 0..<file.count, using: &random)] = UInt8.random(in: 0...255, using: &random)
        }
        if let survivor = try? EncodedImage(validating: changed) { #expect(survivor.size.pixelCount > 0) }
      }
    }

    @Test(arguments: [(1, 1), (9, 3), (1000, 600)])
    func imageMagickReadsATestImage(width: Int, height: Int) throws {
      let folder: TemporaryFolder = TemporaryFolder()
      defer { withExtendedLifetime(folder) {} }
      try TestImage.png(width: width, height: height, color: 0x12AB34).write(to: folder.url)
      let pixels: Data = try convert(["-regard-warnings", "png:\(folder.url.path)", "-depth", "8", "rgb:-"])
      #expect(pixels.count == width * height * 3)
      #expect(Array(pixels.suffix(3)) == [0x12, 0xAB, 0x34])
    }
  }
#endif
