import RetrieverGenerator

/// One form that a value can take: a branch of a union, or the whole of any other value.
struct WireBranch {
  let value: WireValue
  /// Its case in Swift, and the subject of that. Nil if the value is no union; a shared union has no subjects.
  private(set) var name: String?
  private(set) var subject: Subject?
  private(set) var tags: [String] = []
  /// The key of the member that holds its tag.
  private(set) var tagKey: String?

  /// The forms of a value, with unions inside unions opened.
  static func all(of value: WireValue) -> [WireBranch] {
    var seen = Set<TypeID>()
    return WireBranch(value: value).opened(seen: &seen)
  }

  private func opened(seen: inout Set<TypeID>) -> [WireBranch] {
    guard let id = value.type.id, let union = value.sdk.plan.typeDrafts.union(id) else { return [self] }
    guard seen.insert(id).inserted else { return [] }

    let isShared = value.schemaBehindSharedType != nil
    return union.branches.flatMap { draft in
      let isTagged = !draft.tags.isEmpty
      let branch = WireBranch(
        value: WireValue(draft.type ?? .scalar(.string), schema: ownSchema(like: draft.schema), in: value.sdk),
        name: draft.name,
        subject: isShared ? nil : value.sdk.subject("case", draft.name, in: id), tags: isTagged ? draft.tags : tags,
        tagKey: isTagged ? union.discriminator : tagKey)
      return branch.opened(seen: &seen)
    }
  }

  /// The branch of this value's own schema that a branch of a shared union stands for.
  private func ownSchema(like shared: Schema) -> Schema {
    guard shared.name == nil, value.schemaBehindSharedType != nil else { return shared }

    let model = value.sdk.schemas.flat(shared)
    let own = value.alternatives.first { alternative in
      let hasSameValues = alternative.values?.map(\.jsonText) == model.allowedValues?.map(\.jsonText)
      let hasSameKeys = alternative.required == Set(model.required)
      return hasSameValues && hasSameKeys && model.kinds.allSatisfy(alternative.kinds.contains)
    }
    return own?.schemas.last ?? shared
  }

  /// Texts that a branch shares with its successor: its type, its keys and its listed values.
  var traits: Set<String> {
    let inner = value.element ?? value
    var traits: Set<String> = [inner.words]
    traits.formUnion(inner.alternatives.flatMap { $0.values ?? [] }.map(\.jsonText))
    traits.formUnion(inner.schemaName.map { [$0] } ?? [])

    for field in inner.fields {
      traits.insert(field.key)
      traits.formUnion(Self.listedValues(of: field).map { "\(field.key)=\($0)" })
    }
    return traits
  }

  /// Whether one of this branch's objects could be taken for one of `other`, going by keys and constants.
  func canPass(for other: WireBranch) -> Bool {
    guard value.category == .object, other.value.category == .object else { return false }

    let own = Dictionary(value.fields.map { ($0.key, $0) }) { first, _ in first }
    let hasOtherKeys = value.rest != nil
    return other.value.fields.allSatisfy { theirs in
      guard let ours = own[theirs.key] else { return hasOtherKeys || !theirs.isAlwaysReceived }

      let ourValues = Self.listedValues(of: ours)
      let theirValues = Self.listedValues(of: theirs)
      let areToldApart = !ourValues.isEmpty && !theirValues.isEmpty && ourValues.isDisjoint(with: theirValues)
      return !(areToldApart && ours.isAlwaysReceived)
    }
  }

  private static func listedValues(of field: WireValue.Field) -> Set<String> {
    guard field.value.isScalar else { return [] }
    return Set(field.value.alternatives.flatMap { $0.values ?? [] }.map(\.jsonText))
  }
}
