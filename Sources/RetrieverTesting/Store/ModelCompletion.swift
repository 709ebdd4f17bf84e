import RetrieverRuntime

/// Adds to a value what its type requires but a request did not send, as a server does.
enum ModelCompletion {
  /// The value with as little of the example as makes it readable, or nil if no amount does.
  static func completing(_ value: JSONValue, from example: JSONValue, isReadable: (JSONValue) -> Bool) -> JSONValue? {
    guard !isReadable(value) else { return value }

    let full = filling(value, from: example)
    return isReadable(full) ? trimming(full, toward: value, isReadable: isReadable) : nil
  }

  /// The value with all that the example has and it lacks, at every depth.
  private static func filling(_ value: JSONValue, from example: JSONValue) -> JSONValue {
    if let elements = value.array, let exampleElement = example.array?.first {
      return .array(elements.map { filling($0, from: exampleElement) })
    }
    guard let members = value.object, let examples = example.object else { return value }
    return .object(members.merging(examples, uniquingKeysWith: filling))
  }

  /// Takes out again each addition that the type can do without. A list that it requires is left empty.
  private static func trimming(_ full: JSONValue, toward sent: JSONValue, isReadable: (JSONValue) -> Bool) -> JSONValue
  {
    guard full != sent, !isReadable(sent) else { return sent }

    if let elements = full.array, let sentElements = sent.array {
      // Elements are read alike, so each can be tried alone.
      let trimmed = zip(elements, sentElements).map { element, sentElement in
        trimming(element, toward: sentElement) { isReadable(.array([$0])) }
      }
      return .array(trimmed)
    }

    var result = full
    for (key, member) in (full.object ?? [:]).sorted(by: { $0.key < $1.key }) {
      let whole = result
      if let sentMember = sent[key] {
        let trimmed = trimming(member, toward: sentMember) { isReadable(whole.setting($0, at: [key])) }
        result = whole.setting(trimmed, at: [key])
      } else {
        let blank: JSONValue = member.array == nil ? .null : .array([])
        result = [whole.removing(at: [key]), whole.setting(blank, at: [key])].first(where: isReadable) ?? whole
      }
    }
    return result
  }
}
