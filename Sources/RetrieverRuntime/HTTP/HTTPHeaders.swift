/// Header fields in order. Names are compared without case.
public struct HTTPHeaders: Sendable, Sequence, ExpressibleByDictionaryLiteral {
  public typealias Element = (name: String, value: String)

  private var fields: [Element] = []

  public init() {}

  public init(dictionaryLiteral elements: (String, String)...) {
    fields = elements
  }

  public var isEmpty: Bool { fields.isEmpty }

  /// Reading joins repeated fields with ", ". Writing replaces them all.
  public subscript(name: String) -> String? {
    get {
      var joined: String?
      for field in fields where Self.isSameName(field.name, name) {
        if let earlier = joined {
          joined = earlier + ", " + field.value
        } else {
          joined = field.value
        }
      }
      return joined
    }
    set {
      fields.removeAll { Self.isSameName($0.name, name) }
      if let newValue {
        fields.append((name, newValue))
      }
    }
  }

  /// The value of each field with that name, in order. Use it for `Set-Cookie`, whose values cannot be joined.
  ///
  /// `URLSession` joins a reply's repeated fields with commas. Cookies are split again, and other values are not.
  public func values(for name: String) -> [String] {
    let values = fields.filter { Self.isSameName($0.name, name) }.map(\.value)
    guard values.count == 1, Self.isSameName(name, "Set-Cookie") else { return values }

    // A comma starts a cookie only before `name=`. The one in an `Expires` date does not.
    return values[0].split(separator: /,\s+(?=[^\s;,=]+=)/).map(String.init)
  }

  /// Adds a field and keeps any others of that name.
  public mutating func add(_ name: String, _ value: String) {
    fields.append((name, value))
  }

  /// Adds the fields of `other`, which replace those of the same name.
  public mutating func merge(_ other: HTTPHeaders) {
    guard !other.isEmpty else { return }
    fields.removeAll { field in
      other.fields.contains { Self.isSameName($0.name, field.name) }
    }
    fields += other.fields
  }

  public func makeIterator() -> IndexingIterator<[Element]> { fields.makeIterator() }

  /// Compares without case. It goes byte by byte, since `lowercased()` would make two strings at every look-up.
  package static func isSameName(_ left: String, _ right: String) -> Bool {
    guard left.utf8.count == right.utf8.count else { return false }
    return left == right || left.utf8.elementsEqual(right.utf8) { lowercased($0) == lowercased($1) }
  }

  /// Refuses whatever could end a field early or start another.
  package func validate() throws(RetrieverError) {
    for (name, value) in fields {
      guard Self.isToken(name) else {
        throw RetrieverError(.invalidRequest, "\(name.debugDescription) is not a valid header name")
      }
      guard !value.utf8.contains(where: Self.endsField) else {
        throw RetrieverError(.invalidRequest, "the value of the header \(name) holds a line break or a null character")
      }
    }
  }

  /// Whether the text may be a header's name or a method.
  package static func isToken(_ text: String) -> Bool {
    !text.isEmpty && text.utf8.allSatisfy(isTokenByte)
  }

  private static func lowercased(_ byte: UInt8) -> UInt8 {
    switch Unicode.Scalar(byte) {
    case "A"..."Z": byte - UInt8(ascii: "A") + UInt8(ascii: "a")
    default: byte
    }
  }

  private static func endsField(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "\n", "\r", "\0": true
    default: false
    }
  }

  /// Whether the byte is a `tchar` of RFC 9110.
  private static func isTokenByte(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9": true
    case "-", "!", "#", "$", "%", "&", "'", "*", "+", ".", "^", "_", "`", "|", "~": true
    default: false
    }
  }
}

extension HTTPHeaders: Hashable {
  /// Whether each name has the same values in the same order. The case and the order of the names do not count.
  public static func == (left: HTTPHeaders, right: HTTPHeaders) -> Bool { left.valuesByName == right.valuesByName }

  public func hash(into hasher: inout Hasher) { hasher.combine(valuesByName) }

  private var valuesByName: [[UInt8]: [String]] {
    Dictionary(fields.map { ($0.name.utf8.map(Self.lowercased), [$0.value]) }, uniquingKeysWith: +)
  }
}

extension HTTPHeaders: Codable {
  private struct Field: Codable {
    let name: String
    let value: String
  }

  /// Reads a list of objects, each with a `name` and a `value`.
  public init(from decoder: any Decoder) throws {
    fields = try decoder.singleValueContainer().decode([Field].self).map { ($0.name, $0.value) }
  }

  /// Writes a list of objects, each with a `name` and a `value`. Credentials are written like any other value.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(fields.map { Field(name: $0.name, value: $0.value) })
  }
}

extension HTTPHeaders: CustomStringConvertible, CustomReflectable {
  /// The names alone, since any value may be a credential.
  public var description: String { "[\(fields.map(\.name).joined(separator: ", "))]" }

  public var customMirror: Mirror { Mirror(self, unlabeledChildren: fields.map(\.name)) }
}
