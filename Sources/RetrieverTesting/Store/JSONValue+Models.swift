import Foundation
import RetrieverRuntime

extension JSONValue {
  /// The text by which a scalar is compared with another. A UUID is the same in either case, and 1.0 is 1.
  var comparedText: String? {
    if let integer = number?.int {
      return String(integer)
    }
    return scalarText.map { UUID(uuidString: $0)?.uuidString.lowercased() ?? $0 }
  }

  /// Whether it is null or an empty list.
  var isBlank: Bool { self == .null || self == .array([]) }

  /// Whether a parameter stands for this scalar. A parameter carries a number as text, in any spelling.
  func matches(_ parameter: JSONValue) -> Bool {
    guard let text = parameter.scalarText else { return false }
    return number == nil ? comparedText == parameter.comparedText : self == .parsedOrString(text)
  }

  /// This object with another's members in place of its own.
  func overlaid(with other: JSONValue) -> JSONValue {
    guard let members = object, let others = other.object else { return other }
    return .object(members.merging(others) { _, new in new })
  }

  /// This object with another's members where its own are missing or blank, at every depth.
  func supplemented(with other: JSONValue) -> JSONValue {
    guard let members = object, let others = other.object else { return self }
    return .object(
      members.merging(others) { own, new in own.isBlank && !new.isBlank ? new : own.supplemented(with: new) })
  }

  /// This value after a merge patch (RFC 7396): an object changes only the members that it names, and null removes one.
  func merging(_ patch: JSONValue) -> JSONValue {
    guard let changes = patch.object else { return patch }

    var members = object ?? [:]
    for (key, change) in changes {
      members[key] = change == .null ? nil : (members[key] ?? .null).merging(change)
    }
    return .object(members)
  }

  /// A copy without the member that the path leads to, in every element of each list on the way.
  func removingEverywhere(at path: ArraySlice<String>) -> JSONValue {
    if let elements = array {
      return .array(elements.map { $0.removingEverywhere(at: path) })
    }
    guard var members = object, let key = path.first else { return self }

    members[key] = path.count == 1 ? nil : members[key]?.removingEverywhere(at: path.dropFirst())
    return .object(members)
  }
}
