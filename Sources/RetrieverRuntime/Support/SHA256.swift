import Foundation

/// The hash of FIPS 180-4, for file names and PKCE. It is written out because Foundation on Linux has no SHA-256, and
/// CryptoKit is only on Apple platforms. Section numbers and one-letter names are the standard's.
package enum SHA256 {
  private static let blockLength: Int = 64
  private static let wordLength: Int = MemoryLayout<UInt32>.size
  /// The byte that starts the padding: a one bit, then zeros.
  private static let paddingStart: UInt8 = 0b1000_0000
  private static let digestLength: Int = 32

  /// The initial hash value, from section 5.3.3.
  private static let initialHash: [UInt32] = [
    0x6A09_E667, 0xBB67_AE85, 0x3C6E_F372, 0xA54F_F53A, 0x510E_527F, 0x9B05_688C, 0x1F83_D9AB, 0x5BE0_CD19,
  ]

  /// One constant for each round, from section 4.2.2.
  private static let roundConstants: [UInt32] = [
    0x428A_2F98, 0x7137_4491, 0xB5C0_FBCF, 0xE9B5_DBA5, 0x3956_C25B, 0x59F1_11F1, 0x923F_82A4, 0xAB1C_5ED5,
    0xD807_AA98, 0x1283_5B01, 0x2431_85BE, 0x550C_7DC3, 0x72BE_5D74, 0x80DE_B1FE, 0x9BDC_06A7, 0xC19B_F174,
    0xE49B_69C1, 0xEFBE_4786, 0x0FC1_9DC6, 0x240C_A1CC, 0x2DE9_2C6F, 0x4A74_84AA, 0x5CB0_A9DC, 0x76F9_88DA,
    0x983E_5152, 0xA831_C66D, 0xB003_27C8, 0xBF59_7FC7, 0xC6E0_0BF3, 0xD5A7_9147, 0x06CA_6351, 0x1429_2967,
    0x27B7_0A85, 0x2E1B_2138, 0x4D2C_6DFC, 0x5338_0D13, 0x650A_7354, 0x766A_0ABB, 0x81C2_C92E, 0x9272_2C85,
    0xA2BF_E8A1, 0xA81A_664B, 0xC24B_8B70, 0xC76C_51A3, 0xD192_E819, 0xD699_0624, 0xF40E_3585, 0x106A_A070,
    0x19A4_C116, 0x1E37_6C08, 0x2748_774C, 0x34B0_BCB5, 0x391C_0CB3, 0x4ED8_AA4A, 0x5B9C_CA4F, 0x682E_6FF3,
    0x748F_82EE, 0x78A5_636F, 0x84C8_7814, 0x8CC7_0208, 0x90BE_FFFA, 0xA450_6CEB, 0xBEF9_A3F7, 0xC671_78F2,
  ]

  /// The hash of the text's UTF-8, as 64 lowercase hex digits.
  package static func hexDigest(of text: String) -> String {
    hexDigest(of: Array(text.utf8))
  }

  static func hexDigest(of bytes: [UInt8]) -> String {
    digest(of: bytes).map { String(format: "%02x", $0) }.joined()
  }

  /// The hash of the text's UTF-8, as 32 bytes.
  static func digest(of text: String) -> [UInt8] {
    digest(of: Array(text.utf8))
  }

  static func digest(of bytes: [UInt8]) -> [UInt8] {
    let message = padded(bytes)

    var hash = initialHash
    for start in stride(from: 0, to: message.count, by: blockLength) {
      let block = message[start..<start + blockLength]
      compress(schedule(for: block), into: &hash)
    }

    var digest: [UInt8] = []
    digest.reserveCapacity(digestLength)
    for word in hash {
      digest.append(bigEndian: word)
    }
    return digest
  }

  /// The message in whole blocks, ending with its length in bits (section 5.1.1).
  private static func padded(_ bytes: [UInt8]) -> [UInt8] {
    let bitCount = UInt64(bytes.count) * UInt64(UInt8.bitWidth)
    let bitCountOffset = blockLength - MemoryLayout<UInt64>.size

    var message = bytes + [paddingStart]
    while message.count % blockLength != bitCountOffset {
      message.append(0)
    }
    message.append(bigEndian: bitCount)
    return message
  }

  /// Expands a block to one word for each round (section 6.2.2, step 1).
  private static func schedule(for block: ArraySlice<UInt8>) -> [UInt32] {
    var words = [UInt32](repeating: 0, count: roundConstants.count)
    for (offset, byte) in block.enumerated() {
      let index = offset / wordLength
      words[index] = words[index] << UInt8.bitWidth | UInt32(byte)
    }

    for t in blockLength / wordLength..<words.count {
      let recent = smallSigma1(words[t - 2]) &+ words[t - 7]
      let earlier = smallSigma0(words[t - 15]) &+ words[t - 16]
      words[t] = recent &+ earlier
    }
    return words
  }

  /// Mixes a block's words into the hash (section 6.2.2, steps 2 to 4).
  private static func compress(_ words: [UInt32], into hash: inout [UInt32]) {
    var a = hash[0]
    var b = hash[1]
    var c = hash[2]
    var d = hash[3]
    var e = hash[4]
    var f = hash[5]
    var g = hash[6]
    var h = hash[7]

    for (constant, word) in zip(roundConstants, words) {
      let t1 = h &+ bigSigma1(e) &+ choice(e, f, g) &+ constant &+ word
      let t2 = bigSigma0(a) &+ majority(a, b, c)
      h = g
      g = f
      f = e
      e = d &+ t1
      d = c
      c = b
      b = a
      a = t1 &+ t2
    }

    for (index, word) in [a, b, c, d, e, f, g, h].enumerated() {
      hash[index] &+= word
    }
  }

  // The six functions of section 4.1.2.

  private static func choice(_ x: UInt32, _ y: UInt32, _ z: UInt32) -> UInt32 { (x & y) ^ (~x & z) }

  private static func majority(_ x: UInt32, _ y: UInt32, _ z: UInt32) -> UInt32 { (x & y) ^ (x & z) ^ (y & z) }

  private static func bigSigma0(_ x: UInt32) -> UInt32 { rotate(x, 2) ^ rotate(x, 13) ^ rotate(x, 22) }

  private static func bigSigma1(_ x: UInt32) -> UInt32 { rotate(x, 6) ^ rotate(x, 11) ^ rotate(x, 25) }

  private static func smallSigma0(_ x: UInt32) -> UInt32 { rotate(x, 7) ^ rotate(x, 18) ^ (x >> 3) }

  private static func smallSigma1(_ x: UInt32) -> UInt32 { rotate(x, 17) ^ rotate(x, 19) ^ (x >> 10) }

  /// Rotates the bits to the right.
  private static func rotate(_ x: UInt32, _ count: Int) -> UInt32 { (x &>> count) | (x &<< (UInt32.bitWidth - count)) }
}
