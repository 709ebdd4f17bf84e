import RetrieverGenerator

/// Says which new member of a scope each old one became.
struct MemberPairs {
  let old: [SwiftMember]
  let new: [SwiftMember]
  /// Positions in `new`, by position in `old`.
  private var successors: [Int: Int] = [:]

  /// The meaning decides. A name decides only among those that are left, whose meaning was merely respelled.
  init(old: [SwiftMember], new: [SwiftMember], pairsNamesakes: Bool = true) {
    self.old = old
    self.new = new

    successors.pair(old, new) { $0.meaning + " " + $0.name }
    successors.pair(old, new) { $0.meaning }
    if pairsNamesakes {
      successors.pair(old, new) { $0.name }
    }
  }

  var kept: [(old: SwiftMember, new: SwiftMember)] {
    old.indices.compactMap { position in successors[position].map { (old[position], new[$0]) } }
  }

  var removed: [SwiftMember] { old.indices.filter { successors[$0] == nil }.map { old[$0] } }

  var added: [SwiftMember] {
    let taken = Set(successors.values)
    return new.indices.filter { !taken.contains($0) }.map { new[$0] }
  }

  /// The arguments that both have, in their old and their new order. Nil if that is the same.
  var reordering: (before: [SwiftMember], after: [SwiftMember])? {
    let positions = old.indices.filter { old[$0].isArgument && successors[$0] != nil }
    let newPositions = positions.compactMap { successors[$0] }
    guard newPositions != newPositions.sorted() else { return nil }
    return (positions.map { old[$0] }, newPositions.sorted().map { new[$0] })
  }
}
