import Foundation

extension _JSONWriter {
  @inlinable
  public func write(_ value: some JSONConvertible) { value._write(to: self) }

  @inlinable
  public func put(_ key: StaticString, _ value: some JSONConvertible) {
    writeKey(key)
    value._write(to: self)
    writeByte(0x2C)
  }

  @inlinable
  public func putIfPresent(_ key: StaticString, _ value: (some JSONConvertible)?) {
    if let value { put(key, value) }
  }

  public func putIfPresent(_ key: StaticString, _ value: (some JSONConvertible)?, nulls: Set<String>) {
    if value != nil || (!nulls.isEmpty && nulls.contains(key.description)) { put(key, value) }
  }

  /// Sorted, so that output is deterministic. A declared property wins over an entry of the same name.
  public func putRest(_ members: [String: some JSONConvertible], besides declared: [StaticString]) {
    if members.isEmpty { return }
    let taken: [String] = declared.map(\.description)
    for (key, value) in members.sorted(by: { $0.key < $1.key }) where !taken.contains(key) {
      writeString(key)
      writeByte(0x3A)
      value._write(to: self)
      writeByte(0x2C)
    }
  }

  /// Writes a union's object, and adds the tag if the object has not written one itself.
  public func write(_ value: some JSONConvertible, tag: StaticString, at key: StaticString) {
    let start: Int = state.pointee.count
    value._write(to: self)
    let written: Data = Data(bytes: state.pointee.bytes + start, count: state.pointee.count - start)
    let lacksTag: Bool? = try? JSONDocument.read(written) { node in
      var object: _JSONObject = try _JSONObject(node)
      return object.find(key) == nil
    }
    guard lacksTag == true else { return }
    state.pointee.count -= 1
    if written.count > 2 { writeByte(0x2C) }
    writeKey(key)
    writeString(tag.description)
    writeByte(0x7D)
  }

  @usableFromInline
  func writeKey(_ key: StaticString) {
    writeString(key.utf8Start, count: key.utf8CodeUnitCount)
    writeByte(0x3A)
  }
}
