import Foundation

/// Scanned JSON, which lives for as long as values are being read from it.
///
/// Every node points to it, so it holds the options and the state of one reading.
@usableFromInline
package struct JSONDocument {
  let bytes: UnsafePointer<UInt8>
  let root: UnsafePointer<JSONToken>
  /// Whether strings may be read as numbers and booleans, and a lone value as a list, as headers and queries need.
  let valuesAreText: Bool
  let dateSpellings: [RetrieverDateSpelling]
  /// Nil if no array was folded.
  let foldedArrays: FoldedArrays?
  var leniency: Leniency
  var room: ModelRoom
  var repairs: JSONRepairs = .init()
  /// Whether the value being read is of a schema that allows a number to come as its digits in a string.
  var allowsQuotedDigits: Bool = false
  /// How many lists are being made of lone values.
  var loneValueDepth: Int = 0
  var unionTrials: UnionTrials = .init()
  var keyIndex: KeyIndex = .init()

  package static func decode<Value: JSONConvertible>(_ data: Data, valuesAreText: Bool = false) throws -> Value {
    try read(data, valuesAreText: valuesAreText) { try Value(_json: $0) }
  }

  /// Scans the data and passes its root to `body`. The node is valid only there.
  ///
  /// Repairs go to `log` once `body` has succeeded.
  static func read<Value>(
    _ data: Data, valuesAreText: Bool = false, options: DecodingOptions = DecodingOptions(), log: DeviationLog? = nil,
    _ body: @escaping (_JSONNode) throws -> Value
  ) throws -> Value {
    let length = data.count
    guard length < Int(Int32.max) - JSONScanner.padding else {
      throw JSONError(path: "$", reason: "the JSON is larger than the limit of 2 GB")
    }

    let bytes = UnsafeMutablePointer<UInt8>.allocate(capacity: length + JSONScanner.padding)
    defer { bytes.deallocate() }
    data.copyBytes(to: bytes, count: length)
    (bytes + length).initialize(repeating: 0, count: JSONScanner.padding)

    let foldsLeft = length < FoldedArrays.smallestDocument ? 0 : FoldedArrays.depthLimit
    var scanner = try JSONScanner(
      bytes: bytes, range: 0..<length, tokenLimit: options.maximumValueCount, foldsLeft: foldsLeft)
    defer { scanner.deallocate() }
    try scanner.scan()

    var document = JSONDocument(
      bytes: bytes,
      root: scanner.tokens,
      valuesAreText: valuesAreText,
      dateSpellings: options.dateSpellings,
      foldedArrays: scanner.droppedCount > 0 ? FoldedArrays(original: data, bytes: bytes) : nil,
      leniency: options.decoding.repairs ? .repairing : .lossless,
      room: ModelRoom(maximumValueCount: options.maximumValueCount)
    )
    return try withUnsafeMutablePointer(to: &document) { document in
      let root = _JSONNode(token: scanner.tokens, document: document)
      let attempt = { Result { try body(root) } }
      let result = JSONLimits.stackHasRoom(forDepth: scanner.deepest) ? attempt() : onLargeStack(attempt)

      // A union may have got past the error for this by taking another branch, so it is looked at here.
      guard !document.pointee.room.isExceeded else {
        let reason = "the models would take more memory than the limit of \(options.maximumValueCount) values allows"
        throw JSONError(path: "$", reason: reason)
      }
      return try finish(result, root: root, log: log)
    }
  }

  /// Gives the error or the repairs their paths, which can be worked out only while the document lives.
  private static func finish<Value>(_ result: Result<Value, any Error>, root: _JSONNode, log: DeviationLog?) throws
    -> Value
  {
    let value: Value
    do {
      value = try result.get()
    } catch let mismatch as JSONMismatch {
      throw mismatch.located(in: root)
    }

    for repair in root.document.pointee.repairs.kept {
      let cause = repair.cause.located(in: root)
      log?.addRepair(at: cause.path, reason: cause.reason, outcome: repair.outcome)
    }
    return value
  }
}
