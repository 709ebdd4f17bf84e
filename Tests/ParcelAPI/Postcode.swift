import RetrieverRuntime

/// A type of one's own, whose `==` overlooks the case of the letters that it writes.
public struct Postcode: JSONConvertible {
  private let text: String

  public init(_ text: String) {
    self.text = text
  }

  public init(from decoder: any Decoder) throws { text = try String(from: decoder) }

  public func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }

  public static func == (left: Postcode, right: Postcode) -> Bool { left.text.lowercased() == right.text.lowercased() }

  public func hash(into hasher: inout Hasher) { hasher.combine(text.lowercased()) }
}
