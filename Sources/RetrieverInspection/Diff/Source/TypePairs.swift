import RetrieverGenerator

/// Says which new type each old one became, and what each old name means now.
///
/// A named schema's type follows that name. Any other follows the arguments, results and properties that have it.
final class TypePairs {
  struct Pair: Hashable {
    let old: TypeID
    let new: TypeID
  }

  private let old: ComparedSDK
  private let new: ComparedSDK
  private var bySchemaName: [TypeID: TypeID] = [:]
  private var byQualifiedName: [String: TypeID] = [:]
  /// The new types that stand where an old one stood.
  private var standIns: [TypeID: [TypeID]] = [:]
  private var memberPairs: [Pair: MemberPairs] = [:]

  init(old: ComparedSDK, new: ComparedSDK, callScopes: [MemberPairs]) {
    self.old = old
    self.new = new
    for declaration in new.types.all {
      byQualifiedName[declaration.qualifiedName] = declaration.id
    }

    let newNamed = Dictionary(Self.namedTypes(in: new)) { first, _ in first }
    var pending: [Pair] = []
    for (name, id) in Self.namedTypes(in: old) {
      guard let successor = newNamed[name] else { continue }
      bySchemaName[id] = successor
      pending.append(Pair(old: id, new: successor))
    }
    follow(pending + callScopes.flatMap(typePairs))
  }

  func successor(of id: TypeID) -> TypeID? {
    if let named = bySchemaName[id] {
      return named
    }

    let namesake = meaning(ofNameOf: id)?.id
    guard let candidates = standIns[id] else { return namesake }
    return candidates.first { $0 == namesake } ?? candidates.first
  }

  /// What the name of an old type stands for in the new SDK, with aliases followed.
  func meaning(ofNameOf id: TypeID) -> SwiftType? {
    let declaration = old.types[id]
    var name = declaration.qualifiedName
    if byQualifiedName[name] == nil, let parent = declaration.parent.flatMap(meaning)?.id {
      name = "\(new.types[parent].qualifiedName).\(declaration.name)"
    }
    return byQualifiedName[name].map(target)
  }

  /// What a new type stands for, which is itself unless it is an alias.
  func target(of id: TypeID) -> SwiftType {
    guard case .alias(let reference) = new.types[id].kind else { return .declared(id) }
    return reference.type
  }

  /// An old type in the new SDK's terms. Nil if something in it has no successor.
  func translated(_ type: SwiftType) -> SwiftType? {
    guard let id = type.innermostID else { return type }
    return successor(of: id).flatMap { target(of: $0).id }.map(type.replacingInnermost)
  }

  func members(of pair: Pair) -> MemberPairs {
    if let known = memberPairs[pair] {
      return known
    }
    let members = MemberPairs(
      old: TypeMembers(sdk: old).members(of: pair.old), new: TypeMembers(sdk: new).members(of: pair.new))
    memberPairs[pair] = members
    return members
  }

  /// Schemas in several `$defs` can share a name, so each name is numbered in order.
  private static func namedTypes(in sdk: ComparedSDK) -> [(String, TypeID)] {
    var counts: [String: Int] = [:]
    var named: [(String, TypeID)] = []
    for id in sdk.types.models {
      guard let schema = sdk.plan.typeDrafts[id].schema, let name = schema.name else { continue }
      guard sdk.plan.typeDrafts.namedTypes[schema] == id else { continue }

      let earlier = counts[name] ?? 0
      counts[name] = earlier + 1
      named.append(("\(earlier) \(name)", id))
    }
    return named
  }

  private func follow(_ roots: [Pair]) {
    var pending = roots
    var seen = Set<Pair>()
    var next = 0
    while next < pending.count {
      let pair = pending[next]
      next += 1
      guard seen.insert(pair).inserted else { continue }

      let isAnotherSchema = bySchemaName[pair.old].map { $0 != pair.new } ?? false
      guard !isAnotherSchema, old.types[pair.old].kindName == new.types[pair.new].kindName else { continue }
      standIns[pair.old, default: []].append(pair.new)
      pending += typePairs(in: members(of: pair)) + aliasTargets(of: pair)
    }
  }

  private func aliasTargets(of pair: Pair) -> [Pair] {
    guard case .alias(let reference) = old.types[pair.old].kind else { return [] }
    guard let old = reference.type.innermostID, let new = target(of: pair.new).innermostID else { return [] }
    return [Pair(old: old, new: new)]
  }

  private func typePairs(in members: MemberPairs) -> [Pair] {
    members.kept.compactMap { before, after in
      guard let old = before.type?.innermostID, let new = after.type?.innermostID else { return nil }
      return Pair(old: old, new: new)
    }
  }
}

extension TypeDeclaration {
  var kindName: String {
    switch kind {
    case .structure: "a struct"
    case .enumeration: "an enum of values"
    case .union: "an enum of schemas"
    case .alias: "an alias"
    case .namespace: "a namespace"
    }
  }
}
