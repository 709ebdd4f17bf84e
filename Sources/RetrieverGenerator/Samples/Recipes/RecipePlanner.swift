/// Turns a model's valid sample into a recipe for many, by finding what may vary in each of its parts.
final class RecipePlanner {
  /// Where a value stands in a model.
  private struct Place: Hashable {
    var type: SwiftType
    var schemas: [Schema]
    var meaning: PropertyMeaning = .nameless
    var isDistinct: Bool = false
    /// How many objects are around it.
    var depth: Int = 0
    /// How many unions are around it.
    var unionDepth: Int = 0
    /// The key of a discriminator, whose value must stay.
    var tagKey: String?
  }

  // Objects and unions that lie deeper than this stay as they are in the sample, which keeps recipes small.
  private static let depthLimit: Int = 2
  private static let unionDepthLimit: Int = 2
  private static let branchLimit: Int = 12
  /// The most bytes of JSON that a property's other branch may add.
  private static let innerBranchSizeLimit: Int = 300
  private static let usualListCounts: ClosedRange<Int> = 1...3

  private let types: TypeCatalog
  private let drafts: TypeGraph
  private let maker: SampleMaker
  private let sampler: SchemaSampler
  private var planned: [NodeKey<Place>: Recipe] = [:]

  init(types: TypeCatalog, drafts: TypeGraph, maker: SampleMaker) {
    self.types = types
    self.drafts = drafts
    self.maker = maker
    sampler = maker.sampler
  }

  /// The recipe as JSON, under the name that seeds its values.
  func json(for model: TypeDeclaration, sample: Node, tagKey: String?) -> String {
    let schemas = drafts[model.id].schema.map { [$0] } ?? []
    let place = Place(type: .declared(model.id), schemas: schemas, tagKey: tagKey)
    let recipe = recipe(for: completing(sample, at: place), at: place)
    return Node.made(members: [(model.schemaName ?? model.qualifiedName, recipe.json)]).jsonText
  }

  /// An example with the properties that it leaves out or gives as null, if it is then still valid.
  private func completing(_ sample: Node, at place: Place) -> Node {
    guard let members = sample.members, let structure = drafts.structure(place.type.id) else { return sample }

    let given = Set(members.filter { !$0.value.isNull }.map(\.key))
    let missing = structure.fields.filter { !given.contains($0.key) && !$0.isWriteOnly && !$0.isDeprecated }
    guard !missing.isEmpty else { return sample }

    let added: BlueprintMembers = missing.map { field in
      let value = maker.sample(field.type.unwrapped, schema: field.schema)
      return (field.key, value ?? sample[field.key])
    }
    let kept = members.filter { member in !missing.contains { $0.key == member.key } }
    let whole = Node.made(members: kept.map { ($0.key, $0.value) } + added)
    return isValid(whole, at: place) && maker.decodes(whole, as: place.type) ? whole : sample
  }

  private func recipe(for node: Node, at place: Place) -> Recipe {
    let key = NodeKey(node: node, context: place)
    if let known = planned[key] {
      return known
    }

    let recipe = varying(node, at: place) ?? .constant(node)
    planned[key] = recipe
    return recipe
  }

  /// Nil if the value has to stay as it is.
  private func varying(_ node: Node, at place: Place) -> Recipe? {
    guard !node.isNull, !place.schemas.isEmpty, place.depth < Self.depthLimit || !node.isContainer else { return nil }

    switch place.type.unwrapped {
    case .scalar:
      return scalar(node, at: place)
    case .array(let element):
      return list(node, of: element, at: place)
    case .declared(let id):
      switch types[id].kind {
      case .structure(let structure): return object(node, as: structure, named: types[id].name, at: place)
      case .union(let union): return branches(of: union, id: id, at: place)
      case .enumeration: return scalar(node, at: place)
      case .alias, .namespace: return nil
      }
    case .json, .custom, .dictionary, .optional:
      return nil
    }
  }

  private func scalar(_ node: Node, at place: Place) -> Recipe? {
    guard !node.isContainer, isValid(node, at: place), let (goal, flat) = settling(node, at: place) else { return nil }

    let planner = ScalarRecipePlanner(
      sample: node, type: place.type.unwrapped, meaning: place.meaning, isDistinct: place.isDistinct, goal: goal,
      flat: flat, sampler: sampler, maker: maker)
    return planner.recipe()
  }

  private func list(_ node: Node, of element: SwiftType, at place: Place) -> Recipe? {
    guard let elements = node.elements, let first = elements.first else { return nil }
    guard let flat = settling(node, at: place)?.flat, flat.prefixItems.isEmpty else { return nil }

    let least = max(SampleGoal.leastCount(flat.parts.compactMap(\.minItems)), Self.usualListCounts.lowerBound)
    var most = flat.parts.compactMap(\.maxItems).reduce(max(least, Self.usualListCounts.upperBound), min)
    // Only a list of one is sure to have no repeats.
    if flat.parts.contains(where: { $0.hasUniqueItems }) {
      most = 1
    }
    guard least <= most else { return nil }

    var inner = place
    inner.type = element
    inner.schemas = flat.items
    let recipe = recipe(for: first, at: inner)
    if case .constant = recipe {
      return nil
    }
    return .list(recipe, counts: least...most)
  }

  private func object(_ node: Node, as structure: Structure, named name: String, at place: Place) -> Recipe? {
    guard let members = node.members, let flat = settling(node, at: place)?.flat else { return nil }

    // Conditions are not evaluated here, so under them only IDs vary.
    let hasConditions = flat.parts.contains { !$0.conditionals.isEmpty || $0.not != nil }
    let tagKeys = [place.tagKey, flat.discriminator?.propertyName]
    let required = Set(flat.required + structure.properties.filter(\.isRequired).map(\.key) + tagKeys.compactMap { $0 })
    let canOmit = !hasConditions && isValid(Self.keeping(required, of: members), at: place)
    let hasOwnID = node["id"] != nil

    let recipes: [Recipe.Member] = members.map { member in
      let meaning = PropertyMeaning(key: member.key, owner: name)
      let isDistinct = meaning.identifiesModel || (meaning.isIdentifier && !hasOwnID)
      let isFixed = tagKeys.contains(member.key) || (hasConditions && !meaning.isIdentifier)
      guard !isFixed, let property = structure.property(forKey: member.key) else {
        return Recipe.Member(key: member.key, presence: .always, recipe: .constant(member.value))
      }

      let inner = Place(
        type: property.type, schemas: flat.property(named: member.key)?.schemas ?? [], meaning: meaning,
        isDistinct: isDistinct, depth: place.depth + 1, unionDepth: place.unionDepth)
      let holdsModelName = member.key == "metadata" && member.value["name"] != nil
      let mayBeEmpty = canOmit && !isDistinct && !holdsModelName
      let presence = mayBeEmpty ? presence(of: property, isRequired: required.contains(member.key), at: inner) : .always
      return Recipe.Member(key: member.key, presence: presence, recipe: recipe(for: member.value, at: inner))
    }
    return .object(recipes)
  }

  private func presence(of property: Structure.Property, isRequired: Bool, at place: Place) -> Recipe.Member.Presence {
    guard isRequired else { return .sometimesAbsent }
    return property.isNullable && isValid(.made(.null), at: place) ? .sometimesNull : .always
  }

  /// A choice among the branches that have a valid sample.
  private func branches(of union: Union, id: TypeID, at place: Place) -> Recipe? {
    guard place.unionDepth < Self.unionDepthLimit, let branchDrafts = drafts.union(id)?.branches else { return nil }

    let pairs = zip(union.branches, branchDrafts).prefix(Self.branchLimit)
    let recipes: [Recipe] = pairs.compactMap { branch, draft in
      guard let node = sample(of: branch, schema: draft.schema, tagKey: union.discriminator) else { return nil }
      let isSmallEnough = place.depth == 0 || maker.text(of: node).utf8.count <= Self.innerBranchSizeLimit
      guard isSmallEnough, isValid(node, at: place), maker.decodes(node, as: place.type) else { return nil }
      guard let type = branch.reference?.type else { return .constant(node) }

      var inner = place
      inner.type = type
      inner.schemas.append(draft.schema)
      inner.unionDepth += 1
      inner.tagKey = union.discriminator ?? place.tagKey
      return recipe(for: node, at: inner)
    }
    return recipes.isEmpty ? nil : .choice(recipes)
  }

  private func sample(of branch: Union.Branch, schema: Schema, tagKey: String?) -> Node? {
    switch branch.content {
    case .constant(let text):
      return .made(.string(text))
    case .value(let reference):
      guard let node = maker.sample(reference.type, schema: schema) else { return nil }
      guard node.members != nil, let tagKey, let tag = branch.firstTagValue else { return node }
      return node.setting(tagKey, to: tag)
    }
  }

  /// A place's schemas, with the branch that a value takes in each `oneOf` and `anyOf`. Nil if it fits no branch.
  private func settling(_ node: Node, at place: Place) -> (goal: SampleGoal, flat: FlatSchema)? {
    var goal = SampleGoal(schemas: place.schemas)
    var flat = goal.flattened()
    while let choice = flat.choices.first {
      guard let branch = choice.branches.first(where: { sampler.validator.accepts(node, $0) }) else { return nil }
      guard !goal.schemas.contains(branch) else { return nil }
      goal.schemas.append(branch)
      flat = goal.flattened()
    }
    return (goal, flat)
  }

  private func isValid(_ node: Node, at place: Place) -> Bool {
    place.schemas.allSatisfy { sampler.validator.accepts(node, $0) }
  }

  private static func keeping(_ keys: Set<String>, of members: [Node.Member]) -> Node {
    .made(.object(members.filter { keys.contains($0.key) }))
  }
}
