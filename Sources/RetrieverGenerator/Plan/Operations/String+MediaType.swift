extension String {
  /// A media type's `type/subtype` in lower case, without parameters or spaces.
  package var mediaTypeEssence: String {
    guard self != "application/json" else { return self }
    let beforeParameters = utf8.prefix { $0 != UInt8(ascii: ";") }
    return String(decoding: beforeParameters.filter { $0 > ASCII.space }, as: UTF8.self).lowercased()
  }

  var isJSONMediaType: Bool { mediaTypeEssence.hasSuffix("json") }

  package var isWildcardMediaType: Bool { containsByte(ASCII.asterisk) }
}
