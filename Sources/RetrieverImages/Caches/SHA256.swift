import Foundation

/// The hash of FIPS 180-4, for file names. CryptoKit is not on Linux.
enum SHA256 {
  private static let primes: [Int] = (2...311).filter { number in !(2..<number).contains { number % $0 == 0 } }
  /// The standard defines its constants as the first 32 fraction bits of the roots of the first primes.
  private static let initialState: [UInt32] = primes.prefix(8).map { fractionBits(Double($0).squareRoot()) }
  private static let roundConstants: [UInt32] = primes.map { fractionBits(cbrt(Double($0))) }

  static func hexDigest(of text: String) -> String {
    var message: [UInt8] = Array(text.utf8)
    let bitCount: UInt64 = UInt64(message.count) * 8
    message.append(0x80)
    while message.count % 64 != 56 { message.append(0) }
    message.append(bigEndian: bitCount)
    var state: [UInt32] = initialState
    for start in stride(from: 0, to: message.count, by: 64) {
      compress(schedule(for: message[start..<start + 64]), into: &state)
    }
    // The extra high bit keeps leading zeros.
    return state.map { String(UInt64($0) | 1 << 32, radix: 16).dropFirst() }.joined()
  }

  private static func schedule(for block: ArraySlice<UInt8>) -> [UInt32] {
    var words: [UInt32] = Array(repeating: 0, count: 64)
    for (index, byte) in block.enumerated() { words[index / 4] = words[index / 4] << 8 | UInt32(byte) }
    for index in 16..<64 {
      let early: UInt32 = words[index - 15]
      let late: UInt32 = words[index - 2]
      let first: UInt32 = rotate(early, 7) ^ rotate(early, 18) ^ (early >> 3)
      let second: UInt32 = rotate(late, 17) ^ rotate(late, 19) ^ (late >> 10)
      words[index] = words[index - 16] &+ first &+ words[index - 7] &+ second
    }
    return words
  }

  private static func compress(_ words: [UInt32], into state: inout [UInt32]) {
    var work: [UInt32] = state
    for round in 0..<64 {
      let a: UInt32 = work[0]
      let e: UInt32 = work[4]
      let choice: UInt32 = (e & work[5]) ^ (~e & work[6])
      let majority: UInt32 = (a & work[1]) ^ (work[2] & (a ^ work[1]))
      let mixedA: UInt32 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)
      let mixedE: UInt32 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)
      let sum: UInt32 = work.removeLast() &+ mixedE &+ choice &+ roundConstants[round] &+ words[round]
      work[3] &+= sum
      work.insert(sum &+ mixedA &+ majority, at: 0)
    }
    for index in 0..<8 { state[index] &+= work[index] }
  }

  private static func rotate(_ value: UInt32, _ count: UInt32) -> UInt32 { value &>> count | value &<< (32 - count) }

  private static func fractionBits(_ value: Double) -> UInt32 { UInt32(truncatingIfNeeded: UInt64(value * 0x1p32)) }
}
