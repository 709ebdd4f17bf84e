import RetrieverGenerator

/// Finds how one type has changed for the code that uses it.
struct TypeComparison {
  let members: MemberComparison

  private var old: ComparedSDK { members.old }
  private var new: ComparedSDK { members.new }
  private var types: TypePairs { members.types }

  func changes(of declaration: TypeDeclaration) -> [Change] {
    switch declaration.kind {
    case .namespace: []
    case .alias(let target): changes(ofAlias: declaration, target: target.type)
    case .structure, .enumeration, .union: changes(ofModel: declaration)
    }
  }

  private func changes(ofModel declaration: TypeDeclaration) -> [Change] {
    guard let named = types.successor(of: declaration.id) else { return removal(of: declaration) }
    guard let id = types.target(of: named).id, new.types[id].kindName == declaration.kindName else {
      return [change(of: declaration, to: named, "is no longer \(declaration.kindName) in Swift")]
    }

    let subject = old.subject(ofType: declaration.id).shown(at: new.subject(ofType: id))
    let changes = members.changes(in: types.members(of: TypePairs.Pair(old: declaration.id, new: id)), of: subject)
    return renaming(of: declaration, to: named) + changes
  }

  private func changes(ofAlias declaration: TypeDeclaration, target: SwiftType) -> [Change] {
    let meaning = types.meaning(ofNameOf: declaration.id)
    if meaning != nil && meaning == types.translated(target) {
      return []
    }

    guard let successor = types.successor(of: declaration.id) else {
      return meaning == nil ? removal(of: declaration) : [change(of: declaration, to: nil, "has another type in Swift")]
    }
    let fact = meaning == nil ? "has another name in Swift" : "has another type in Swift"
    return [change(of: declaration, to: successor, fact)]
  }

  /// An inline type goes with the member that had it, and that change is reported.
  private func removal(of declaration: TypeDeclaration) -> [Change] {
    guard declaration.schemaName != nil else { return [] }
    return [change(of: declaration, to: nil, "is no longer in the SDK")]
  }

  private func renaming(of declaration: TypeDeclaration, to id: TypeID) -> [Change] {
    let meaning = types.meaning(ofNameOf: declaration.id)
    guard meaning != types.target(of: id) else { return [] }

    let successor = new.types[id]
    let followsParent =
      declaration.name == successor.name && isParent(declaration.parent, succeededBy: successor.parent)
    guard !followsParent else { return [] }

    var renaming = change(of: declaration, to: id, "has another name in Swift")
    if let heir = meaning?.id {
      renaming.consequence = "\(declaration.qualifiedName.asCode) now means \(new.subject(ofType: heir).label)"
    }
    return [renaming]
  }

  /// A request whose name is gone was reported with its operation.
  private func isParent(_ id: TypeID?, succeededBy successor: TypeID?) -> Bool {
    guard let id, let successor else { return false }
    guard case .namespace = old.types[id].kind else { return types.successor(of: id) == successor }
    return types.meaning(ofNameOf: id) == nil
  }

  private func change(of declaration: TypeDeclaration, to id: TypeID?, _ fact: String) -> Change {
    let subject = old.subject(ofType: declaration.id).shown(at: id.map { new.subject(ofType: $0) })
    let names = Change.Declaration(before: declaration.qualifiedName, after: id.map { new.types[$0].qualifiedName })
    return Change(subject: subject, fact: fact, breaksSource: true, declarations: [names])
  }
}
