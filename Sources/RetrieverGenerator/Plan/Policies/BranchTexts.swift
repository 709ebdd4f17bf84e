/// Finds what edition 2 can name one case of a union for. It looks at that branch alone.
struct BranchTexts {
  /// A constant or a description with more words than this is prose and not a name.
  private static let mostWords: Int = 7
  /// The keys that most often hold a tag.
  private static let tagKeys: [String] = ["type", "kind"]

  let schema: Schema
  /// The name of the branch's schema, or else its title.
  let name: String?
  let tags: [String]
  let schemas: SchemaFlattener
  let scalars: ScalarTyping

  private var flat: FlatSchema { schemas.flat(schema) }

  /// Whether the spec gives it no name, so that one is made up from what it holds.
  var isUnnamed: Bool { name == nil && wordTags.isEmpty && flat.constant == nil }

  var rounds: [[String]] {
    if let constant = flat.constant {
      return [[constant], [constant + " constant"]]
    }
    if let scalar = scalars.bareScalar(of: flat) {
      return [[scalar == .uint64 ? "uint64" : scalar.rawValue], [name ?? scalar.rawValue + " value"]]
    }

    // A branch with several tags goes by its name. It asks for the tags too, as it may once have had only one.
    let names = name.map { [$0] } ?? []
    let given = wordTags.count == 1 ? [wordTags, names] : [names + wordTags]
    return (given + roundsByContent).filter { !$0.isEmpty }
  }

  /// A tag such as `3` says less than any other name does.
  private var wordTags: [String] { tags.filter { $0.first?.isNumber == false }.sorted() }

  private var roundsByContent: [[String]] {
    switch flat.kinds.first {
    case .object where flat.properties.isEmpty:
      return [["dictionary"], [noun(for: flat.additionalProperties.last) + " dictionary"]]
    case .object:
      return roundsOfObject
    case .array:
      return [["array"], [noun(for: flat.items.last) + " array"]]
    case let kind? where flat.allowedValues != nil && kind != .boolean:
      return [["known"], ["known " + kind.rawValue]]
    case let kind?:
      return [[kind.rawValue], [flat.format ?? kind.rawValue]]
    case nil:
      return [["other"]]
    }
  }

  private var roundsOfObject: [[String]] {
    let keys = flat.properties.map(\.name).sorted()
    let requiredKeys = keys.filter(Set(flat.required).contains)
    let bases = flat.parts.dropLast().compactMap(\.name).map(FrameworkNoise.removed(fromSchemaName:)).sorted()
    let numberedTags = tags.sorted().map { "type " + $0 }
    let description = [schema.description].compactMap { $0 }.filter(isShortPhrase)

    let stopgap = isUnnamed ? ["object"] : []
    return [constants + stopgap, bases, numberedTags, requiredKeys + keys, innerKeys, description]
  }

  /// The values of properties that allow only one, the likeliest tag first.
  private var constants: [String] {
    let keys = Self.tagKeys + flat.properties.map(\.name).sorted()
    return keys.compactMap(flat.property(named:)).compactMap { property in
      guard let values = schemas.allowedValues(of: property), values.count == 1 else { return nil }
      return values[0].string.flatMap { isShortPhrase($0) ? $0 : nil }
    }
  }

  /// As in "user email", for objects that differ only one level down.
  private var innerKeys: [String] {
    let texts = flat.properties.flatMap { property in
      schemas.flat(schemas.allOf(property.schemas)).properties.map { "\(property.name) \($0.name)" }
    }
    return texts.sorted()
  }

  /// What an element is called. `depth` ends a cycle of arrays.
  private func noun(for schema: Schema?, depth: Int = 0) -> String {
    guard let schema else { return "any" }
    if let name = schema.name.map(FrameworkNoise.removed(fromSchemaName:)) ?? schema.title {
      return name
    }

    let element = schemas.flat(schema)
    guard element.kinds == [.array], depth < Self.mostWords else { return element.kinds.first?.rawValue ?? "mixed" }
    return noun(for: element.items.last, depth: depth + 1) + " array"
  }

  private func isShortPhrase(_ text: String) -> Bool {
    text.first?.isLetter == true && text.split(separator: " ").count <= Self.mostWords
  }
}
