/// What a client does with a reply that does not fit the spec. See <doc:UnreliableBackends>.
public struct RetrieverDecoding: Hashable, Sendable {
  /// One value that does not fit fails the call.
  public static let strict: RetrieverDecoding = .init(repairs: false)

  /// A value that does not fit costs only the nearest optional, list element, map entry or stream event around it.
  /// Each such repair is reported.
  public static let tolerant: RetrieverDecoding = .init(repairs: true)

  let repairs: Bool
}
