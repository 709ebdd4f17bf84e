import RetrieverRuntime

/// Stands in for the schema `Money`, by way of retriever.json.
public struct Price: JSONConvertible {
  public let text: String

  public init(from decoder: any Decoder) throws { text = try String(from: decoder) }

  public func encode(to encoder: any Encoder) throws { try text.encode(to: encoder) }
}
