import Foundation

/// Private to generated code: finds out whether pairs of values would be written alike, mostly without writing them.
///
/// Each way to add a pair mirrors a way in which `_JSONWriter` puts a value. After a difference, they do nothing.
public struct _Comparison {
  private(set) var isSame: Bool = true
  private var depth: Int = 0

  mutating func require(_ condition: Bool) {
    isSame = isSame && condition
  }

  // MARK: Values

  public mutating func add<Value: JSONConvertible>(_ left: Value, _ right: Value) {
    guard isSame else { return }

    // The writer moves to a large stack when it must.
    guard depth < JSONLimits.depthOnCallersStack || JSONLimits.stackHasRoomToDescend else {
      return addWritten(left, right)
    }

    depth &+= 1
    left._compare(with: right, in: &self)
    depth &-= 1
  }

  /// Compares a pair without adding it.
  public func areSame<Value: JSONConvertible>(_ left: Value, _ right: Value) -> Bool {
    var trial = self
    trial.add(left, right)
    return trial.isSame
  }

  /// Compares the JSON itself. Outlines come first, since most values that differ do so near the top.
  @inline(never)
  public mutating func addWritten<Value: JSONConvertible>(_ left: Value, _ right: Value) {
    guard isSame else { return }

    let leftOutline = _JSONWriter.writeOutline(of: left)
    let rightOutline = _JSONWriter.writeOutline(of: right)
    require(leftOutline.data == rightOutline.data)

    guard isSame, leftOutline.isCutShort || rightOutline.isCutShort else { return }
    require(_JSONWriter.write(left, for: .comparison).data == _JSONWriter.write(right, for: .comparison).data)
  }

  // MARK: Members

  /// For a member that is left out while it is nil.
  @_specialize(where Value == String)
  @_specialize(where Value == Int)
  @_specialize(where Value == Bool)
  public mutating func addIfPresent<Value: JSONConvertible>(_ left: Value?, _ right: Value?) {
    if let left, let right {
      add(left, right)
    } else {
      require(left == nil && right == nil)
    }
  }

  /// For a member that is written as null while it is nil and its key is among the nulls.
  public mutating func addIfPresent<Value: JSONConvertible>(
    _ left: Value?, _ right: Value?, at key: String, nulls leftNulls: Set<String>, _ rightNulls: Set<String>
  ) {
    let isLeftWritten = left != nil || leftNulls.contains(key)
    let isRightWritten = right != nil || rightNulls.contains(key)
    require(isLeftWritten == isRightWritten)
    add(left, right)
  }

  /// For the entries of a map. One that has a declared property's name is not written, and so does not count.
  public mutating func addRest<Value: JSONConvertible>(
    _ left: [String: Value], _ right: [String: Value], besides declared: [StaticString]
  ) {
    guard isSame else { return }
    let isWritten = { (key: String) in !declared.contains { $0.spells(key) } }

    var writtenCount = 0
    for (key, value) in left where isWritten(key) {
      guard isSame, let index = right.index(forKey: key) else { return require(false) }

      // The lookup also finds the key in another Unicode normalization.
      let match = right[index]
      add(key, match.key)
      add(value, match.value)
      writtenCount += 1
    }
    require(writtenCount == right.count || writtenCount == right.keys.count(where: isWritten))
  }
}

extension StaticString {
  /// Whether the text has the same bytes. `==` would also take it in another Unicode normalization.
  func spells(_ text: String) -> Bool {
    utf8CodeUnitCount == text.utf8.count && withUTF8Buffer { $0.elementsEqual(text.utf8) }
  }
}
