/// Works on numbers as text, so that none is rounded.
enum NumberText {
  /// The JSON spelling of a YAML 1.2 number, or nil for any other text.
  ///
  /// `.inf` and `.nan` have no such spelling. Hexadecimal beyond 64 bits is in practice a hash or an address.
  static func json(fromYAML text: String) -> String? {
    let bytes: [UInt8] = Array(text.utf8) + [ASCII.end]
    if bytes.count > 3 && bytes[2] >= ASCII.zero && (text.hasPrefix("0x") || text.hasPrefix("0o")) {
      return UInt64(text.dropFirst(2), radix: text.hasPrefix("0x") ? 16 : 8).map { String($0) }
    }
    var index: Int = bytes[0] == ASCII.plus || bytes[0] == ASCII.minus ? 1 : 0
    func digits() -> String {
      let start: Int = index
      while ASCII.isDigit(bytes[index]) { index += 1 }
      return String(decoding: bytes[start..<index], as: UTF8.self)
    }
    while bytes[index] == ASCII.zero && ASCII.isDigit(bytes[index + 1]) { index += 1 }
    let whole: String = digits()
    var json: String = (bytes[0] == ASCII.minus ? "-" : "") + (whole.isEmpty ? "0" : whole)
    if bytes[index] == ASCII.period {
      index += 1
      let fraction: String = digits()
      if whole.isEmpty && fraction.isEmpty { return nil }
      json += fraction.isEmpty ? ".0" : "." + fraction
    } else if whole.isEmpty {
      return nil
    }
    if bytes[index] == ASCII.lowerE || bytes[index] == ASCII.upperE {
      let start: Int = index
      index += bytes[index + 1] == ASCII.plus || bytes[index + 1] == ASCII.minus ? 2 : 1
      if digits().isEmpty { return nil }
      json += String(decoding: bytes[start..<index], as: UTF8.self)
    }
    return index == bytes.count - 1 ? json : nil
  }

  /// One spelling for all the JSON texts of a number: its significant digits and their power of ten.
  static func canonical(_ json: String) -> String {
    let parts: [Substring] = json.split { $0 == "e" || $0 == "E" }
    guard let mantissa = parts.first, let written = parts.count > 1 ? Int32(parts[1]) : 0 else { return json }
    let fraction: Substring = mantissa.drop { $0 != "." }.dropFirst()
    var digits: Substring = mantissa.filter(\.isNumber).drop { $0 == "0" }
    var exponent: Int = Int(written) - fraction.count
    while digits.last == "0" {
      digits.removeLast()
      exponent += 1
    }
    return digits.isEmpty ? "0" : "\(mantissa.first == "-" ? "-" : "")\(digits)e\(exponent)"
  }
}
