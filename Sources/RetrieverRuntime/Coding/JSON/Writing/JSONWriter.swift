import Foundation

/// Private to generated code: writes values as JSON.
///
/// Nothing here throws, which keeps generated code small: the first failure is kept and reported at the end. Nothing is
/// inlinable either, since every SDK would compile and carry a copy for each of its types.
public struct _JSONWriter {
  /// What the JSON is for, which decides what it holds.
  package enum Purpose {
    /// Every field.
    case storage
    /// No read-only field.
    case request
    /// Like `request`, with binary content set aside as attachments.
    case form
    /// Equal values give equal bytes, whether or not those are JSON.
    case comparison
  }

  package struct Output {
    package let data: Data
    /// A form's binary content, by the offset of the empty string that stands for each.
    let attachments: [Int: BinaryContent]
    let failure: JSONError?
    /// Whether the contents of some container were beyond the writer's reach.
    let isCutShort: Bool

    /// The data, unless some value could not be written.
    package func checked() throws -> Data {
      if let failure {
        throw failure
      }
      return data
    }
  }

  /// How deep the writer goes.
  private enum Reach {
    /// Into the outermost container only.
    case outline
    /// As deep as this thread's stack has room for.
    case callersStack
    /// To the limit.
    case largeStack
  }

  private struct State {
    let purpose: Purpose
    let reach: Reach
    /// The depth up to which containers are opened without asking about the reach.
    let safeDepth: Int
    var depth: Int = 0
    var isCutShort: Bool = false
    var pendingTags: PendingTags = .init()
    var attachments: [Int: BinaryContent] = [:]
    var failure: JSONError?

    init(purpose: Purpose, reach: Reach) {
      self.purpose = purpose
      self.reach = reach
      safeDepth = reach == .outline ? 1 : JSONLimits.uncheckedDepth
    }
  }

  let buffer: JSONBuffer
  private let state: UnsafeMutablePointer<State>

  /// Writes a whole document. A value that proves too deep for the caller's stack is written again on a large one.
  package static func write(_ value: some JSONConvertible, for purpose: Purpose) -> Output {
    let output = write(value, for: purpose, reach: .callersStack)
    guard output.isCutShort else { return output }
    return onLargeStack { write(value, for: purpose, reach: .largeStack) }
  }

  /// Writes a value for comparison, without what is in its inner containers.
  static func writeOutline(of value: some JSONConvertible) -> Output { write(value, for: .comparison, reach: .outline) }

  /// Hashes what is written for comparison. It is not copied out of the buffer unless the value is too deep.
  static func hash(_ value: some JSONConvertible, into hasher: inout Hasher) {
    var state = State(purpose: .comparison, reach: .callersStack)
    JSONBuffer.withEmptyBuffer { buffer in
      write(value, into: buffer, state: &state)
      if state.isCutShort {
        write(value, for: .comparison).data.withUnsafeBytes { hasher.combine(bytes: $0) }
      } else {
        hasher.combine(bytes: UnsafeRawBufferPointer(buffer.written))
      }
    }
  }

  private static func write(_ value: some JSONConvertible, for purpose: Purpose, reach: Reach) -> Output {
    var state = State(purpose: purpose, reach: reach)
    let data = JSONBuffer.data { write(value, into: $0, state: &state) }
    return Output(data: data, attachments: state.attachments, failure: state.failure, isCutShort: state.isCutShort)
  }

  private static func write(_ value: some JSONConvertible, into buffer: JSONBuffer, state: inout State) {
    withUnsafeMutablePointer(to: &state) { value._write(to: _JSONWriter(buffer: buffer, state: $0)) }
  }

  var purpose: Purpose { state.pointee.purpose }

  /// Whether read-only properties belong in the output.
  public var includesReadOnly: Bool { purpose == .storage || purpose == .comparison }

  // MARK: Values

  public func write(_ value: some JSONConvertible) { value._write(to: self) }

  func writeNull() { buffer.appendLiteral("null") }

  /// Sets a form's binary content aside, and writes an empty string in its place.
  func attach(_ content: BinaryContent) {
    let offsetInsideQuotes = buffer.count + 1
    state.pointee.attachments[offsetInsideQuotes] = content
    buffer.appendString("")
  }

  /// Writes the reason in place of a value that has no JSON, and keeps the first such failure.
  func fail(_ reason: String) {
    if state.pointee.failure == nil {
      state.pointee.failure = JSONError(path: pathOfNextValue(), reason: reason)
    }
    buffer.appendString(reason)
  }

  /// Scans the unfinished output to see where it breaks off, so that writing need not keep track of a path.
  private func pathOfNextValue() -> String {
    do {
      return try JSONDocument.read(Data(buffer.written)) { _ in "$" }
    } catch {
      return (error as? JSONError)?.path ?? "$"
    }
  }

  // MARK: Containers

  /// Returns false when the object is too deep, and its contents must be left out.
  public func openObject() -> Bool { open(with: Byte.openBrace) }

  public func closeObject() { close(with: Byte.closeBrace) }

  /// Returns false when the array is too deep, and its contents must be left out.
  func openArray() -> Bool { open(with: Byte.openBracket) }

  func closeArray() { close(with: Byte.closeBracket) }

  /// Follows every element and member with a comma. Closing the container removes the last one.
  func endItem() { buffer.append(Byte.comma) }

  private func open(with bracket: UInt8) -> Bool {
    guard state.pointee.depth < state.pointee.safeDepth || mayOpenBeyondSafeDepth() else { return false }
    state.pointee.depth &+= 1
    buffer.append(bracket)
    return true
  }

  /// If the container may not be opened, this writes a string in its place.
  private func mayOpenBeyondSafeDepth() -> Bool {
    guard state.pointee.depth < JSONLimits.writtenDepth else {
      fail("the value is nested deeper than the limit of \(JSONLimits.writtenDepth)")
      return false
    }

    let isWithinReach =
      switch state.pointee.reach {
      case .outline: false
      case .callersStack: JSONLimits.stackHasRoomToDescend
      case .largeStack: true
      }
    if !isWithinReach {
      state.pointee.isCutShort = true
      buffer.appendString("")
    }
    return isWithinReach
  }

  private func close(with bracket: UInt8) {
    state.pointee.depth &-= 1
    buffer.removeTrailing(Byte.comma)
    buffer.append(bracket)
  }

  // MARK: Members

  @_specialize(where Value == String)
  @_specialize(where Value == Int)
  @_specialize(where Value == Bool)
  public func put<Value: JSONConvertible>(_ key: StaticString, _ value: Value) {
    writeKey(key)
    value._write(to: self)
    endItem()
  }

  @_specialize(where Value == String)
  @_specialize(where Value == Int)
  @_specialize(where Value == Bool)
  public func putIfPresent<Value: JSONConvertible>(_ key: StaticString, _ value: Value?) {
    if let value {
      put(key, value)
    }
  }

  /// Writes `null` for a missing value whose key is among `nulls`.
  public func putIfPresent(_ key: StaticString, _ value: (some JSONConvertible)?, nulls: Set<String>) {
    var isExplicitNull: Bool { !nulls.isEmpty && nulls.contains(key.description) }
    if value != nil || isExplicitNull {
      put(key, value)
    }
  }

  /// Writes the entries of a map, sorted so that output is deterministic. A declared property wins over an entry of the
  /// same name.
  public func putRest(_ members: [String: some JSONConvertible], besides declared: [StaticString]) {
    guard !members.isEmpty else { return }

    let isDeclared = { (key: String) in declared.contains { $0.spells(key) } }
    for (key, value) in members.sorted(by: { $0.key < $1.key }) where !isDeclared(key) {
      key.withBytes(writeKey)
      value._write(to: self)
      endItem()
    }
  }

  @inline(__always)
  private func writeKey(_ key: StaticString) {
    writeKey(key.utf8Start, count: key.utf8CodeUnitCount)
  }

  @inline(__always)
  private func writeKey(_ key: UnsafePointer<UInt8>, count: Int) {
    if state.pointee.depth == state.pointee.pendingTags.watchedDepth {
      state.pointee.pendingTags.noteKey(key, count: count)
    }
    buffer.appendString(key, count: count)
    buffer.append(Byte.colon)
  }

  // MARK: Unions

  /// Writes a union's object, and adds the tag if the object has not written one itself.
  public func write(_ value: some JSONConvertible, tag: StaticString, at key: StaticString) {
    let start = beginTagged(at: key)
    value._write(to: self)
    endTagged(tag, isText: true, from: start)
  }

  /// The same, for a tag that is a boolean or a number.
  public func write(_ value: some JSONConvertible, unquotedTag tag: StaticString, at key: StaticString) {
    let start = beginTagged(at: key)
    value._write(to: self)
    endTagged(tag, isText: false, from: start)
  }

  /// Writes one value. If that is an object in a request, its member with this key comes first.
  ///
  /// JSON's members have no order, but .NET's servers refuse an object whose tag is not the first.
  public func sendingFirst(_ key: StaticString, _ writeValue: () -> Void) {
    let start = buffer.count
    writeValue()

    let isRequest = purpose == .request || purpose == .form
    guard isRequest, let newOffset = WrittenObject(in: buffer, from: start)?.moveFirst(key) else { return }
    let moved = state.pointee.attachments.map { (newOffset($0.key), $0.value) }
    state.pointee.attachments = Dictionary(moved) { first, _ in first }
  }

  /// Starts watching for the key, and returns the offset at which the value will start.
  private func beginTagged(at key: StaticString) -> Int {
    state.pointee.pendingTags.push(key: key, depth: state.pointee.depth + 1)
    return buffer.count
  }

  private func endTagged(_ tag: StaticString, isText: Bool, from start: Int) {
    let pending = state.pointee.pendingTags.pop()
    let isObject = buffer[start] == Byte.openBrace
    guard isObject, !pending.isWritten else { return }

    reopenObject(startingAt: start)
    writeKey(pending.key)
    if isText {
      buffer.appendString(tag.utf8Start, count: tag.utf8CodeUnitCount)
    } else {
      buffer.appendLiteral(tag)
    }
    closeObject()
  }

  /// Undoes the closing of the object that was just written, so that it can take another member.
  private func reopenObject(startingAt start: Int) {
    buffer.removeLast()
    state.pointee.depth += 1

    let hasMembers = buffer.count > start + 1
    if hasMembers {
      endItem()
    }
  }
}

/// JSON's punctuation. It is transparent and in this file so that a debug build inlines it.
private enum Byte {
  @_transparent static var comma: UInt8 { 0x2C }
  @_transparent static var colon: UInt8 { 0x3A }
  @_transparent static var openBracket: UInt8 { 0x5B }
  @_transparent static var closeBracket: UInt8 { 0x5D }
  @_transparent static var openBrace: UInt8 { 0x7B }
  @_transparent static var closeBrace: UInt8 { 0x7D }
}
