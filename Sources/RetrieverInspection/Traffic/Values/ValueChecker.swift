import RetrieverGenerator

/// Compares one JSON body with its Swift type, by the rules of the runtime's default decoding.
final class ValueChecker {
  private struct UnionValue: Hashable {
    let node: ObjectIdentifier
    let union: TypeID
  }

  /// The scalars for which servers send an empty string when they have no value.
  private static let blankableScalars: Set<SwiftType.Scalar> = [.date, .calendarDate, .uuid, .url, .data]

  private let types: TypeCatalog
  private let isRequest: Bool
  /// What each union made of each value, as unions inside unions would otherwise take exponential time.
  private var unionResults: [UnionValue: [Departure]] = [:]

  init(types: TypeCatalog, isRequest: Bool) {
    self.types = types
    self.isRequest = isRequest
  }

  func check(_ node: Node, as type: SwiftType, at place: ValuePlace) -> [Departure] {
    switch type {
    case .custom: []
    case .json: Self.checkFreeForm(node, at: place)
    case .scalar(let scalar): Self.check(node, asScalar: scalar, at: place)
    case .optional(let wrapped): node.isNull ? [] : check(node, as: wrapped, at: place)
    case .array(let element): checkList(node, of: element, at: place)
    case .dictionary(let value): checkMap(node, of: value, at: place)
    case .declared(let id): check(node, asDeclared: types[id], at: place)
    }
  }

  private func check(_ node: Node, asDeclared declaration: TypeDeclaration, at place: ValuePlace) -> [Departure] {
    var inSchema = place
    inSchema.location = declaration.location ?? place.location

    switch declaration.kind {
    case .structure(let tuple) where tuple.isTuple: return checkTuple(node, as: tuple, at: inSchema)
    case .structure(let structure): return checkObject(node, as: structure, at: inSchema)
    case .enumeration(let enumeration): return Self.check(node, asEnumeration: enumeration, at: inSchema)
    case .alias(let target): return check(node, as: target.type, at: place)
    case .namespace: return []
    case .union(let union):
      let key = UnionValue(node: ObjectIdentifier(node), union: declaration.id)
      let result = unionResults[key] ?? check(node, asUnion: union, at: inSchema)
      unionResults[key] = result
      return result
    }
  }

  // MARK: Scalars

  private static func check(_ node: Node, asScalar scalar: SwiftType.Scalar, at place: ValuePlace) -> [Departure] {
    switch ScalarReading(of: node, as: scalar, allowsDigits: place.allowsDigits) {
    case .fits: []
    case .tolerated: [place.mismatch(node, expected: scalar.expectation, reading: "another spelling of one")]
    case .refused: [place.mismatch(node, expected: scalar.expectation)]
    }
  }

  private static func check(_ node: Node, asEnumeration enumeration: Enumeration, at place: ValuePlace) -> [Departure] {
    let departures = check(node, asScalar: enumeration.isInteger ? .int : .string, at: place)
    let isListed = enumeration.cases.contains { item in
      node.string == item.value || node.number.map(NumberText.canonical) == NumberText.canonical(item.value)
    }
    guard departures.isEmpty, !isListed else { return departures }
    return [place.departure(.note, "a value that the enum does not list")]
  }

  /// Anything goes, except text that Swift cannot hold.
  private static func checkFreeForm(_ node: Node, at place: ValuePlace) -> [Departure] {
    let isIllFormed = node.jsonText.unicodeScalars.contains(WireJSON.illFormedMark)
    return isIllFormed ? [place.departure(.failsCall, "it holds ill-formed text")] : []
  }

  // MARK: Containers

  private func checkList(_ node: Node, of element: SwiftType, at place: ValuePlace) -> [Departure] {
    guard let elements = node.elements else {
      return [place.mismatch(node, expected: "a list", reading: node.isNull ? "an empty one" : nil)]
    }
    return elements.flatMap { check($0, as: element, at: place.anyElement) }
  }

  private func checkMap(_ node: Node, of value: SwiftType, at place: ValuePlace) -> [Departure] {
    guard let members = node.members else {
      let standsForEmpty = node.isNull || node.elements?.isEmpty == true
      return [place.mismatch(node, expected: "an object", reading: standsForEmpty ? "an empty one" : nil)]
    }
    return members.flatMap { check($0.value, as: value, at: place.anyMember) }
  }

  private func checkObject(_ node: Node, as structure: Structure, at place: ValuePlace) -> [Departure] {
    var departures: [Departure] = []
    if node.members == nil {
      guard node.elements?.isEmpty == true else { return [place.mismatch(node, expected: "an object")] }
      departures.append(place.mismatch(node, expected: "an object", reading: "an empty one"))
    }

    for property in structure.properties {
      departures += check(node[property.key], asProperty: property, at: place.place(of: property, isInTuple: false))
    }
    for member in node.members ?? [] where structure.property(forKey: member.key) == nil {
      if let type = structure.additionalValue?.type {
        departures += check(member.value, as: type, at: place.anyMember.allowingDigits(structure.restAllowsDigits))
      } else {
        let inner = member.key.looksLikeName ? place.member(member.key) : place.anyMember
        departures.append(inner.departure(.note, "a field that the spec does not declare"))
      }
    }
    return departures
  }

  private func check(_ node: Node?, asProperty property: Structure.Property, at place: ValuePlace) -> [Departure] {
    let mayBeAbsent = property.type.isOptional || property.impliedTag != nil
    guard let node else {
      let isRequired = property.isRequired && !(isRequest && property.isReadOnly)
      return isRequired ? [place.departure(mayBeAbsent ? .tolerated : .failsCall, "a required key is missing")] : []
    }

    let type = property.type.unwrapped
    if mayBeAbsent, node.isNull, type != .json {
      return property.isNullable ? [] : [place.mismatch(node, expected: "a value", reading: "no value")]
    }
    if mayBeAbsent, node.string == "", case .scalar(let scalar) = type, Self.blankableScalars.contains(scalar) {
      return scalar == .data ? [] : [place.mismatch(node, expected: scalar.expectation, reading: "no value")]
    }
    return check(node, as: property.type, at: place)
  }

  private func checkTuple(_ node: Node, as tuple: Structure, at place: ValuePlace) -> [Departure] {
    guard let elements = node.elements else { return [place.mismatch(node, expected: "a list")] }

    var departures = zip(elements, tuple.properties).flatMap { element, property in
      check(element, as: property.type, at: place.place(of: property, isInTuple: true))
    }
    if tuple.properties.dropFirst(elements.count).contains(where: { !$0.type.isOptional }) {
      departures.append(place.departure(.failsCall, "the list has too few elements"))
    }

    let rest = elements.dropFirst(tuple.properties.count)
    if let type = tuple.additionalValue?.type {
      departures += rest.flatMap { check($0, as: type, at: place.anyElement.allowingDigits(tuple.restAllowsDigits)) }
    } else if !rest.isEmpty {
      departures.append(place.departure(.failsCall, "the list has too many elements"))
    }
    return departures
  }

  // MARK: Unions

  /// Reports against the branch that suits the value best.
  private func check(_ node: Node, asUnion union: Union, at place: ValuePlace) -> [Departure] {
    let results = BranchCandidates(types: types, union: union).branches(for: node).map { branch -> [Departure] in
      guard let type = branch.reference?.type else { return [] }

      // The spec often leaves the discriminator out of a branch's own properties.
      let tagPath = union.discriminator.map { place.member($0).path }
      let departures = check(node, as: type, at: place.allowingDigits(branch.allowsDigits))
      return departures.filter { $0.severity != .note || $0.path != tagPath }
    }

    let best = results.min { Self.badness(of: $0).lexicographicallyPrecedes(Self.badness(of: $1)) }
    if let best, node.isContainer || !best.failsCall {
      return best
    }
    let unknown = place.departure(.tolerated, "it fits no branch of the union, and is kept as unknown")
    return [unknown] + Self.checkFreeForm(node, at: place)
  }

  /// How many departures there are of each severity, the worst first.
  private static func badness(of departures: [Departure]) -> [Int] {
    Departure.Severity.allCases.map { severity in departures.count { $0.severity == severity } }
  }
}
