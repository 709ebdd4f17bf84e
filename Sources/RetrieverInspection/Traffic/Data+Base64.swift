import Foundation

extension Data {
  private static let base64GroupLength: Int = 4

  /// Reads base64 as the runtime does: it may be URL-safe, unpadded or wrapped.
  init?(anyBase64 text: String) {
    let unwrapped = text.components(separatedBy: .newlines).joined()
    var standard = unwrapped.replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
    while !standard.utf8.count.isMultiple(of: Self.base64GroupLength) {
      standard += "="
    }
    self.init(base64Encoded: standard)
  }
}
