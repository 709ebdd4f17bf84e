/// How replies are decoded. Each property means what the one of the same name does in a client's configuration.
struct DecodingOptions: Sendable {
  var decoding: RetrieverDecoding = .strict
  var dateSpellings: [RetrieverDateSpelling] = []
  /// Only a client sets a limit, since what an app has stored itself must open at any size.
  var maximumValueCount: Int = .max
  var onDeviation: DeviationLog.Hook?

  /// The same options, except that nothing is repaired.
  var strict: DecodingOptions {
    var copy = self
    copy.decoding = .strict
    return copy
  }

  /// The same options, except that no hook hears of a deviation.
  var unreported: DecodingOptions {
    var copy = self
    copy.onDeviation = nil
    return copy
  }
}
