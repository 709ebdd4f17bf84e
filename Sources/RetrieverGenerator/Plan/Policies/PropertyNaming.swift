/// Names the properties of a struct.
struct PropertyNaming {
  let namer: Namer
  /// The user's names, keyed by `Schema.property`.
  let renames: [Configuration.Setting]

  /// `path` is what a rename calls the struct.
  func names(forKeys keys: [String], of flat: FlatSchema, path: String, hasAdditionalProperties: Bool) -> [String] {
    let claims = keys.map { key in
      NameClaim(text: key, chosen: chosenName(forKey: key, of: flat)) { origin(ofKey: key, in: flat, path: path) }
    }

    // A schema may gain additional properties, so in edition 2 their name is always kept free.
    let needsCatchAll = hasAdditionalProperties || namer.edition >= .second
    return namer.members(claims, reserved: needsCatchAll ? ["additionalProperties"] : [])
  }

  /// A rename in a base holds for its subtypes, unless they have one of their own.
  private func chosenName(forKey key: String, of flat: FlatSchema) -> String? {
    guard !renames.isEmpty else { return nil }
    return flat.parts.compactMap(\.name).compactMap { renames["\($0).\(key)"] }.last
  }

  private func origin(ofKey key: String, in flat: FlatSchema, path: String) -> NameClaim.Origin {
    let property = flat.property(named: key)
    let location = property?.location ?? flat.schema.location
    guard let property, let schemaName = property.owner.name ?? flat.schema.name else {
      return NameClaim.Origin(key: "\(path).\(key)", location: location)
    }
    return NameClaim.Origin(section: .properties, key: "\(schemaName).\(key)", location: location)
  }
}
