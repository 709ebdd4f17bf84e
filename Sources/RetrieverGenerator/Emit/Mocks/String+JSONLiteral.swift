extension String {
  /// A Swift string literal with exactly this JSON text. Where it safely can be it is raw, with no quote escaped.
  var jsonLiteral: String {
    var copy: String = self
    let canBeRaw: Bool = copy.withUTF8 { bytes in
      // A quote at the start could open a multi-line literal.
      guard var cursor = bytes.baseAddress, !bytes.isEmpty, cursor.pointee != ASCII.quote else { return false }
      let end: UnsafePointer<UInt8> = cursor + bytes.count
      var previous: UInt8 = 0
      while cursor < end {
        let byte: UInt8 = cursor.pointee
        if byte < 0x20 || byte > 0x7E || (byte == 0x23 && (previous == 0x22 || previous == 0x5C)) { return false }
        previous = byte
        cursor += 1
      }
      return true
    }
    return canBeRaw ? "#\"" + self + "\"#" : literal
  }
}
