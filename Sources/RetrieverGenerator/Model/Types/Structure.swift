/// A struct for a JSON object, or for an array with a schema for each position.
package struct Structure: Sendable {
  package struct Property: Sendable {
    /// The member's name in JSON, or the element's position.
    package let key: String
    package let name: String
    /// The name of the stored property behind a boxed or deprecated one. Nil if the property is stored itself.
    let storageName: String?
    /// Optional if the value may be null or absent.
    let reference: TypeReference
    package let isNullable: Bool
    /// Whether the Swift type demands it, which is less often than the spec does.
    package let isRequired: Bool
    package let isReadOnly: Bool
    package let isDeprecated: Bool
    /// Optional and nullable in a request, so that null and absent differ.
    let keepsNull: Bool
    /// Kept on the heap, as its type is large or leads back to its owner.
    let isBoxed: Bool
    /// The only case that a required enum allows, which callers need not spell out.
    package let defaultCase: String?
    /// The one string or integer that it allows, where that takes the place of an enum.
    package let onlyValue: Union.TagValue?
    /// The value of a required discriminator that a reply leaves out.
    package let impliedTag: Union.TagValue?
    /// Whether its numbers may also come as digits in strings.
    package let allowsDigits: Bool

    package let location: SourceLocation
    let description: String?
    /// The spec's `default`, as JSON.
    let serverDefault: String?

    /// Optional if the value may be null or absent.
    package var type: SwiftType { reference.type }

    /// Whether it must have a value.
    var isDemanded: Bool { isRequired && !isNullable }
  }

  package let properties: [Property]
  /// The type of each member that has no property of its own. Nil if those are skipped.
  package let additionalValue: TypeReference?
  /// Whether the numbers among those members may also come as digits in strings.
  package let restAllowsDigits: Bool
  /// Whether its JSON is an array.
  package let isTuple: Bool
  /// The key of its discriminator, if that is not the first property, although a request sends it first.
  let lateTagKey: String?
  /// Whether any property tells null from absent.
  package let keepsNulls: Bool
  package let isIdentifiable: Bool
  let isInitializerDeprecated: Bool

  package func property(forKey key: String) -> Property? { properties.first { $0.key == key } }
}
