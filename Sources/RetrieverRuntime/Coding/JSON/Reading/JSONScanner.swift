import Foundation

/// Validates JSON and lists its tokens in one pass, without recursion. Strings are unescaped in place.
///
/// The text must be followed by `padding` zero bytes, which end every loop and allow reading eight bytes at a time.
/// Bytes are compared with `if`, since a `switch` makes a generic call for each case in a debug build.
struct JSONScanner {
  /// Why a scan stopped. Its message and its path are worked out afterwards, outside the loop.
  private enum Fault: Error {
    case expected(StaticString)
    case expectedWord(StaticString)
    case tooDeep, tooManyValues, outOfMemory
  }

  static let padding: Int = 16
  /// No token has this index. It fits an `Int` of 32 bits, as on a watch.
  private static let noParent: Int = Int(Int32.max)
  private static let typicalBytesPerToken: Int = 10
  private static let minimumCapacity: Int = 16

  private(set) var tokens: UnsafeMutablePointer<JSONToken>
  /// The greatest depth of nesting so far.
  private(set) var deepest: Int = 0
  /// How many tokens have been dropped from folded arrays. See `FoldedArrays`.
  private(set) var droppedCount: Int = 0

  private let bytes: UnsafeMutablePointer<UInt8>
  private let length: Int
  private let tokenLimit: Int
  /// How many folds may still lie inside one another.
  private let foldsLeft: Int
  private var position: Int
  private var tokenCount: Int = 0
  private var capacity: Int
  /// The index of the innermost open container. While one is open, its `span` holds the index of its parent.
  private var container: Int = JSONScanner.noParent
  private var depth: Int = 0

  /// The caller must call `deallocate()` once it is done with the tokens.
  init(bytes: UnsafeMutablePointer<UInt8>, range: Range<Int>, tokenLimit: Int, foldsLeft: Int) throws {
    self.bytes = bytes
    self.foldsLeft = foldsLeft
    position = range.lowerBound
    length = range.upperBound
    self.tokenLimit = max(tokenLimit, 1)
    capacity = min(range.count / Self.typicalBytesPerToken + Self.minimumCapacity, self.tokenLimit)

    guard let tokens = Self.resize(nil, to: capacity) else { throw Self.outOfMemory }
    self.tokens = tokens
  }

  func deallocate() { free(tokens) }

  mutating func scan() throws {
    skipByteOrderMark()

    // A local copy can stay in registers, as long as every function that the loop calls on it is inlined. They are
    // transparent, since the optimizer passes over `@inline(__always)` on a large function.
    var scanner = self
    do {
      try scanner.scanValues()
      self = scanner
    } catch {
      self = scanner
      throw report(of: error)
    }
  }

  @_transparent
  private mutating func scanValues() throws(Fault) {
    while true {
      let isInsideNewContainer = try beginValue()
      if isInsideNewContainer {
        continue
      }
      guard try advanceToNextValue() else { break }
    }
    try checkValueCount()
  }

  // MARK: Structure

  /// Scans a scalar, or the opening of a container. Returns true if it stopped before a container's first value.
  @_transparent
  private mutating func beginValue() throws(Fault) -> Bool {
    skipWhitespace()
    let byte = bytes[position]
    if byte == Byte.quote {
      try scanString()
    } else if Byte.isDigit(byte) || byte == Byte.minus {
      try scanNumber()
    } else if byte == Byte.openBrace || byte == Byte.openBracket {
      return try openContainer(isObject: byte == Byte.openBrace)
    } else if byte == Byte.lowerT {
      try scanWord("true", as: .bool)
    } else if byte == Byte.lowerF {
      try scanWord("false", as: .bool)
    } else if byte == Byte.lowerN {
      try scanWord("null", as: .null)
    } else {
      throw .expected("a JSON value")
    }
    return false
  }

  /// Closes the containers that end here, and passes the next comma and key. Returns false at the end of the text.
  @_transparent
  private mutating func advanceToNextValue() throws(Fault) -> Bool {
    while true {
      skipWhitespace()
      if depth == 0 {
        guard position >= length else { throw .expected("the end of the text") }
        return false
      }

      let isObject = isInObject
      if bytes[position] == Byte.comma {
        position &+= 1
        try beginItem(inObject: isObject)
        return true
      }

      guard bytes[position] == Byte.closer(ofObject: isObject) else {
        throw .expected(isObject ? "`,` or `}`" : "`,` or `]`")
      }
      closeContainer()
    }
  }

  @_transparent
  private var isInObject: Bool {
    guard case .object = tokens[container].kind else { return false }
    return true
  }

  /// Returns false when the container is empty, and so already closed.
  @_transparent
  private mutating func openContainer(isObject: Bool) throws(Fault) -> Bool {
    try append(isObject ? .object : .array, start: position, count: 0)
    tokens[tokenCount &- 1].span = UInt32(container)
    container = tokenCount &- 1

    depth &+= 1
    if depth > deepest {
      deepest = depth
      guard depth <= JSONLimits.depth else { throw .tooDeep }
    }

    position &+= 1
    skipWhitespace()
    if bytes[position] == Byte.closer(ofObject: isObject) {
      closeContainer()
      return false
    }
    try beginItem(inObject: isObject)
    return true
  }

  @_transparent
  private mutating func closeContainer() {
    let closed = container
    if tokens[closed].isFolded {
      finishFold()
    }
    container = Int(tokens[closed].span)
    tokens[closed].span = UInt32(tokenCount &- closed)
    depth &-= 1
    position &+= 1
  }

  /// Counts an element or a member, and scans a member's key and colon.
  @_transparent
  private mutating func beginItem(inObject: Bool) throws(Fault) {
    tokens[container].count &+= 1
    guard inObject else {
      if foldsLeft > 0, tokenCount &- container > FoldedArrays.mostUnfoldedTokens {
        try foldIfDense()
      }
      return
    }

    skipWhitespace()
    guard bytes[position] == Byte.quote else { throw .expected("a key in quotes") }
    try scanString()

    skipWhitespace()
    guard bytes[position] == Byte.colon else { throw .expected("`:`") }
    position &+= 1
  }

  private mutating func skipByteOrderMark() {
    let mark: StaticString = "\u{FEFF}"
    if position == 0, haveSameBytes(bytes, mark.utf8Start, count: mark.utf8CodeUnitCount) {
      position = mark.utf8CodeUnitCount
    }
  }

  /// Most JSON has no whitespace, so this is one comparison at each place where it may stand.
  @_transparent
  private mutating func skipWhitespace() {
    if bytes[position] <= Byte.space {
      skipRunOfWhitespace()
    }
  }

  @_transparent
  private mutating func skipRunOfWhitespace() {
    var byte = bytes[position]
    while byte == Byte.space || byte == Byte.lineFeed || byte == Byte.carriageReturn || byte == Byte.tab {
      position &+= 1
      byte = bytes[position]
    }
  }

  // MARK: Folding

  /// Drops the tokens of the open array's elements so far, if they are large beside their text.
  @_transparent
  private mutating func foldIfDense() throws(Fault) {
    // The root is always read, so folding it would save nothing.
    guard depth > 1 else { return }

    let textLength = position - Int(tokens[container].start)
    let isDense = textLength / FoldedArrays.leastBytesPerToken < tokenCount - container
    guard isDense || tokens[container].isFolded else { return }

    tokens[container].isFolded = true
    dropElements()
    try checkValueCount()
  }

  /// Leaves a folded array with its marker alone. The marker takes the place of an element, so there is room for it.
  @_transparent
  private mutating func finishFold() {
    dropElements()
    tokens[tokenCount] = JSONToken(start: UInt32(position), count: UInt32(foldsLeft - 1), kind: .null)
    tokenCount += 1
    droppedCount -= 1
  }

  @_transparent
  private mutating func dropElements() {
    let firstElement = container + 1
    droppedCount += tokenCount - firstElement
    tokenCount = firstElement
  }

  // MARK: Scalars

  @_transparent
  private mutating func scanString() throws(Fault) {
    let start = position &+ 1
    position = endOfPlainText(in: bytes, from: start)
    let isPlain = bytes[position] == Byte.quote
    if isPlain {
      try append(.string, start: start, count: position &- start)
    } else {
      try finishString(from: start)
    }
    position &+= 1
  }

  /// Moves to the closing quote of a string that is not plain ASCII, and adds its token.
  @_transparent
  private mutating func finishString(from start: Int) throws(Fault) {
    var unescaper = JSONStringUnescaper(bytes: bytes, length: length, position: position)
    do {
      try unescaper.advanceToClosingQuote()
    } catch {
      position = error.position
      throw .expected(error.expected)
    }
    position = unescaper.position
    try append(.string, start: start, count: unescaper.endOfText &- start)
    tokens[tokenCount &- 1].mayBeIllFormed = true
  }

  @_transparent
  private mutating func scanWord(_ word: StaticString, as kind: JSONToken.Kind) throws(Fault) {
    let count = word.utf8CodeUnitCount
    guard haveSameBytes(bytes + position, word.utf8Start, count: count) else { throw .expectedWord(word) }
    try append(kind, start: position, count: count)
    position &+= count
  }

  @_transparent
  private mutating func scanNumber() throws(Fault) {
    let start = position
    if bytes[position] == Byte.minus {
      position &+= 1
    }

    if bytes[position] == Byte.zero {
      position &+= 1
    } else {
      try skipDigits()
    }

    if bytes[position] == Byte.period {
      position &+= 1
      try skipDigits()
    }

    if bytes[position] | Byte.lowercaseBit == Byte.lowerE {
      position &+= 1
      if bytes[position] == Byte.plus || bytes[position] == Byte.minus {
        position &+= 1
      }
      try skipDigits()
    }
    try append(.number, start: start, count: position &- start)
  }

  /// Passes one or more digits.
  @_transparent
  private mutating func skipDigits() throws(Fault) {
    var end = position
    while Byte.isDigit(bytes[end]) {
      end &+= 1
    }
    guard end != position else { throw .expected("a digit") }
    position = end
  }

  // MARK: Tokens

  @_transparent
  private mutating func append(_ kind: JSONToken.Kind, start: Int, count: Int) throws(Fault) {
    if tokenCount == capacity {
      try grow()
    }
    tokens[tokenCount] = JSONToken(start: UInt32(start), count: UInt32(count), kind: kind)
    tokenCount &+= 1
  }

  @_transparent
  private mutating func grow() throws(Fault) {
    guard capacity < tokenLimit else { throw .tooManyValues }

    capacity += min(capacity, tokenLimit - capacity)
    guard let grown = Self.resize(tokens, to: capacity) else { throw .outOfMemory }
    tokens = grown
  }

  /// Dropped tokens count against the limit too, so that it is the same whether or not an array was folded.
  @_transparent
  private func checkValueCount() throws(Fault) {
    guard tokenCount + droppedCount <= tokenLimit else { throw .tooManyValues }
  }

  /// `realloc` grows a large block without holding two copies of it, and says when memory has run out.
  private static func resize(_ tokens: UnsafeMutablePointer<JSONToken>?, to capacity: Int)
    -> UnsafeMutablePointer<JSONToken>?
  {
    let size = capacity.multipliedReportingOverflow(by: MemoryLayout<JSONToken>.stride)
    guard !size.overflow, let memory = realloc(tokens, size.partialValue) else { return nil }
    return memory.bindMemory(to: JSONToken.self, capacity: capacity)
  }

  // MARK: Errors

  private static var outOfMemory: JSONError { JSONError(path: "$", reason: "there is not enough memory for the JSON") }

  private func report(of fault: Fault) -> JSONError {
    switch fault {
    case .expected(let phrase): malformed(phrase.description)
    case .expectedWord(let word): malformed("`\(word)`")
    case .tooDeep: failure("the JSON is nested deeper than the limit of \(JSONLimits.depth)")
    case .tooManyValues: failure("the JSON has more than the limit of \(tokenLimit) values")
    case .outOfMemory: Self.outOfMemory
    }
  }

  private func malformed(_ expected: String) -> JSONError {
    if length == 0 {
      return failure("expected JSON, but the text is empty")
    }
    if position >= length {
      return failure("the JSON ends after \(length) bytes, where \(expected) should follow")
    }
    return failure("the JSON is malformed: expected \(expected) at byte \(position)")
  }

  /// An error at the value being scanned, whose path leads through the open containers.
  private func failure(_ reason: String) -> JSONError {
    var steps: [String] = []
    var open = container
    var end = tokenCount
    while open != Self.noParent {
      steps.append(lastStep(in: open, before: end))
      end = open
      open = Int(tokens[open].span)
    }
    return JSONError(path: "$" + steps.reversed().joined(), reason: reason)
  }

  /// The step of a path to an open container's last item, or nothing if there is none or its key is unfinished.
  private func lastStep(in open: Int, before end: Int) -> String {
    let itemCount = tokens[open].count
    guard itemCount > 0 else { return "" }
    guard case .object = tokens[open].kind else { return "[\(itemCount - 1)]" }

    var key = open + 1
    for _ in 1..<itemCount {
      key += 1 + Int(tokens[key + 1].span)
    }
    guard key < end else { return "" }

    let name = UnsafeBufferPointer(start: bytes + Int(tokens[key].start), count: Int(tokens[key].count))
    return JSONError.step(toKey: name)
  }
}

/// The bytes of JSON's grammar. They are transparent and in this file so that a debug build inlines them.
private enum Byte {
  @_transparent static var tab: UInt8 { 0x09 }
  @_transparent static var lineFeed: UInt8 { 0x0A }
  @_transparent static var carriageReturn: UInt8 { 0x0D }
  @_transparent static var space: UInt8 { 0x20 }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var plus: UInt8 { 0x2B }
  @_transparent static var comma: UInt8 { 0x2C }
  @_transparent static var minus: UInt8 { 0x2D }
  @_transparent static var period: UInt8 { 0x2E }
  @_transparent static var zero: UInt8 { 0x30 }
  @_transparent static var colon: UInt8 { 0x3A }
  @_transparent static var openBracket: UInt8 { 0x5B }
  @_transparent static var closeBracket: UInt8 { 0x5D }
  @_transparent static var lowerE: UInt8 { 0x65 }
  @_transparent static var lowerF: UInt8 { 0x66 }
  @_transparent static var lowerN: UInt8 { 0x6E }
  @_transparent static var lowerT: UInt8 { 0x74 }
  @_transparent static var openBrace: UInt8 { 0x7B }
  @_transparent static var closeBrace: UInt8 { 0x7D }
  @_transparent static var lowercaseBit: UInt8 { 0x20 }

  @_transparent static func isDigit(_ byte: UInt8) -> Bool { byte &- zero < 10 }

  @_transparent static func closer(ofObject isObject: Bool) -> UInt8 { isObject ? closeBrace : closeBracket }
}
