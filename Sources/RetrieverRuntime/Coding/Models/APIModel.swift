import Foundation

/// A generated struct or union.
///
/// `Codable`, `==` and hashing all follow from its JSON, so two models are equal when they would be written alike.
public protocol APIModel: JSONConvertible {}

extension APIModel {
  public init(from decoder: any Decoder) throws { self = try Self.decodeThroughJSON(from: decoder) }

  public func encode(to encoder: any Encoder) throws { try encodeThroughJSON(to: encoder) }

  public static func == (left: Self, right: Self) -> Bool {
    var comparison = _Comparison()
    left._compare(with: right, in: &comparison)
    return comparison.isSame
  }

  public func hash(into hasher: inout Hasher) { _JSONWriter.hash(self, into: &hasher) }

  /// The same as the compiler would write, and then compile, for every model.
  public var hashValue: Int {
    var hasher = Hasher()
    hasher.combine(self)
    return hasher.finalize()
  }
}

extension _JSONNode {
  /// The members of this value, which must be an object.
  public func object() throws -> _JSONObject { try _JSONObject(self) }
}
