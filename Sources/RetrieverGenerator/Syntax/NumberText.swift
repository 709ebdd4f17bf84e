/// Works on numbers as text, so that none is rounded.
package enum NumberText {
  /// The JSON spelling of a YAML 1.2 number, or nil for any other text.
  ///
  /// `.inf` and `.nan` have no such spelling. Hexadecimal beyond 64 bits is in practice a hash or an address.
  static func json(fromYAML text: String) -> String? {
    if text.hasPrefix("0x") {
      return integer(text.dropFirst("0x".count), radix: 16)
    }
    if text.hasPrefix("0o") {
      return integer(text.dropFirst("0o".count), radix: 8)
    }

    var decimal = DecimalScanner(text)
    return decimal.json()
  }

  /// One spelling for all the JSON texts of a number: its significant digits and their power of ten.
  package static func canonical(_ json: String) -> String {
    let parts = json.split { $0 == "e" || $0 == "E" }
    let writtenExponent = parts.count > 1 ? Int32(parts[1]) : 0
    guard let mantissa = parts.first, let writtenExponent else { return json }

    let fraction = mantissa.drop { $0 != "." }.dropFirst()
    var digits: Substring = mantissa.filter(\.isNumber).drop { $0 == "0" }
    var exponent = Int(writtenExponent) - fraction.count
    while digits.last == "0" {
      digits.removeLast()
      exponent += 1
    }
    guard !digits.isEmpty else { return "0" }

    let sign = mantissa.first == "-" ? "-" : ""
    return "\(sign)\(digits)e\(exponent)"
  }

  private static func integer(_ digits: Substring, radix: Int) -> String? {
    // `UInt64` would take a sign here, and YAML does not.
    guard let first = digits.utf8.first, !ASCII.isSign(first) else { return nil }
    return UInt64(digits, radix: radix).map { String($0) }
  }
}

/// Respells a YAML decimal for JSON, which allows no plus sign, leading zero or bare decimal point.
private struct DecimalScanner {
  private let bytes: [UInt8]
  private var index: Int = 0

  init(_ text: String) {
    bytes = Array(text.utf8) + [ASCII.end]
  }

  mutating func json() -> String? {
    let sign = bytes[index] == ASCII.minus ? "-" : ""
    skipSign()
    guard let mantissa = mantissa(), let exponent = exponent() else { return nil }

    let isAtEnd = index == bytes.count - 1
    return isAtEnd ? sign + mantissa + exponent : nil
  }

  private mutating func mantissa() -> String? {
    while bytes[index] == ASCII.zero && ASCII.isDigit(bytes[index + 1]) {
      index += 1
    }
    let whole = digits()
    guard bytes[index] == ASCII.period else { return whole }

    index += 1
    let fraction = digits()
    guard whole != nil || fraction != nil else { return nil }
    return "\(whole ?? "0").\(fraction ?? "0")"
  }

  /// The exponent as written: empty if there is none, and nil if it lacks digits.
  private mutating func exponent() -> String? {
    guard ASCII.isExponentMark(bytes[index]) else { return "" }

    let start = index
    index += 1
    skipSign()
    guard digits() != nil else { return nil }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  private mutating func digits() -> String? {
    let start = index
    while ASCII.isDigit(bytes[index]) {
      index += 1
    }
    return index > start ? String(decoding: bytes[start..<index], as: UTF8.self) : nil
  }

  private mutating func skipSign() {
    if ASCII.isSign(bytes[index]) {
      index += 1
    }
  }
}
