/// The punctuation that JSON and YAML's flow style share.
extension Cursor {
  /// Leaves the object or list if the cursor is at its end.
  mutating func close(_ closer: UInt8, openedAt opening: SourceLocation) throws(Diagnostic) -> Bool {
    if byte == ASCII.end {
      throw error("the file ends before this is closed; add the missing '\(Unicode.Scalar(closer))'", at: opening)
    }
    guard byte == closer else { return false }
    position += 1
    ascend()
    return true
  }

  mutating func skipComma(before closer: UInt8) throws(Diagnostic) {
    if byte == ASCII.comma {
      position += 1
    } else if byte != closer && byte != ASCII.end {
      throw error("expected ',' or '\(Unicode.Scalar(closer))', but found \(found)")
    }
  }
}
