import Foundation
import RetrieverRuntime
import RetrieverTesting
import SeededRandom
import Shell
import Testing

@testable import RetrieverImages

#if os(Linux) || os(macOS)
  private func convert(_ arguments: [String]) throws -> Data {
    try runShell(#"convert "$@""#, arguments: arguments)
  }

  /// Whether `convert` is ImageMagick's. Other programs have that name too.
  private let hasImageMagick = (try? convert(["-version"]))?.starts(with: "Version: ImageMagick".utf8) == true

  @Suite(.enabled(if: hasImageMagick, "needs ImageMagick"), .serialized) struct FormatTests {
    /// The arguments that make ImageMagick write each variant of each format.
    private static let recipes: [(String, ImageFormat)] = [
      ("png:-", .png),
      ("-interlace PNG png:-", .png),
      ("png8:-", .png),
      ("png64:-", .png),
      ("jpg:-", .jpeg),
      ("-interlace JPEG jpg:-", .jpeg),
      ("-colorspace CMYK jpg:-", .jpeg),
      ("-colorspace Gray jpg:-", .jpeg),
      ("gif:-", .gif),
      ("gif87:-", .gif),
      ("xc:blue xc:green -loop 0 gif:-", .gif),
      ("webp:-", .webP),
      ("-define webp:lossless=true webp:-", .webP),
      ("-alpha set -channel A -evaluate set 50% +channel webp:-", .webP),
      ("xc:blue webp:-", .webP),
    ]

    @Test(arguments: recipes) func aWholeFileIsReadAndEveryCutIsRefused(recipe: String, format: ImageFormat) throws {
      var file = try convert(["-size", "21x10", "gradient:red-yellow"] + recipe.components(separatedBy: " "))
      // ImageMagick 6 writes a second, still WebP file after an animated one.
      if let second = file.dropFirst().range(of: Data("RIFF".utf8)) {
        file = file.prefix(second.lowerBound)
      }
      let image = try EncodedImage(validating: file)
      #expect(image.format == format)
      #expect(image.size == PixelSize(width: 21, height: 10))
      #expect(try EncodedImage(validating: file + Data(count: 5)).size == image.size)

      let acceptedCuts = file.indices.filter { (try? EncodedImage(validating: file.prefix($0))) != nil }
      #expect(acceptedCuts.isEmpty)

      // Randomly changed bytes may be refused or not, but must never trap or give an empty image.
      var random = SplitMix64(seed: 3)
      for _ in 0..<200 {
        var changed = file
        for _ in 0..<3 {
          changed[Int.random(in: 0..<file.count, using: &random)] = UInt8.random(in: .min ... .max, using: &random)
        }
        if let survivor = try? EncodedImage(validating: changed) {
          #expect(survivor.size.pixelCount > 0)
        }
      }
    }

    @Test(arguments: [(1, 1), (9, 3), (1000, 600)])
    func imageMagickReadsATestImage(width: Int, height: Int) throws {
      let folder = TemporaryFolder()
      defer { withExtendedLifetime(folder) {} }
      try TestImage.png(width: width, height: height, color: 0x12AB34).write(to: folder.url)
      let pixels = try convert(["-regard-warnings", "png:\(folder.url.path)", "-depth", "8", "rgb:-"])

      let redGreenBlue: [UInt8] = [0x12, 0xAB, 0x34]
      #expect(pixels.count == width * height * redGreenBlue.count)
      #expect(Array(pixels.suffix(redGreenBlue.count)) == redGreenBlue)
    }
  }
#endif
