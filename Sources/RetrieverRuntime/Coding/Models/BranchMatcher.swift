/// Judges how well a value suits a branch of a union, without reading it.
///
/// It looks at two levels of keys at most, so that choosing stays linear in the depth of a document.
struct BranchMatcher {
  /// Whether an array is judged by its first element.
  var inspectsElements: Bool = true
  /// Whether the members of an object are judged too, to break a tie.
  var comparesMembers: Bool = true

  /// Nil when the branch cannot take the value.
  func fit(of json: _JSONNode, to branch: _Branch) -> BranchFit? {
    guard let fit = fit(of: json, toShapeOf: branch) else { return nil }
    guard let format = branch.format, !format.isStandard(throughout: json) else { return fit }
    return BranchFit(grade: .incomplete)
  }

  private func fit(of json: _JSONNode, toShapeOf branch: _Branch) -> BranchFit? {
    let kind = json.kind
    switch branch.shape {
    case .any:
      return BranchFit(grade: .untyped)
    case .string:
      return kind == .string ? BranchFit() : nil
    case .integer:
      guard kind == .number || json.isValueAsText else { return nil }
      // A whole number prefers this branch to a floating-point one, which would round it.
      let isWhole = kind == .number && !json.bytes.contains(UInt8(ascii: "."))
      return BranchFit(coverage: isWhole ? 1 : 0)
    case .number:
      return kind == .number || json.isValueAsText ? BranchFit() : nil
    case .boolean:
      return kind == .bool || json.isValueAsText ? BranchFit() : nil
    case .map:
      return kind == .object ? BranchFit(coverage: 1) : nil
    case .values(let values, let kindOfValues):
      guard kind == kindOfValues || json.isValueAsText else { return nil }
      return values.contains(where: json.hasText) ? BranchFit(grade: .identified) : nil
    case .array(let element):
      return fit(of: json, toArrayOf: inspectsElements ? element : nil)
    case .object(let object):
      return kind == .object ? fit(of: json, to: object) : nil
    case .union(let type):
      return type._branches.best(for: json, by: self, isDeclaredType: false)?.fit
    }
  }

  /// Judges an array by its first element.
  private func fit(of json: _JSONNode, toArrayOf element: _Branch?) -> BranchFit? {
    guard json.isArray else {
      let mayBeLoneElement = json.document.pointee.valuesAreText
      return mayBeLoneElement ? BranchFit(grade: .untyped) : nil
    }
    guard let element, json.count > 0, !json.first.isNull else { return BranchFit() }
    return BranchMatcher(inspectsElements: false, comparesMembers: comparesMembers).fit(of: json.first, to: element)
  }

  private func fit(of json: _JSONNode, to object: _Branch.ObjectShape) -> BranchFit? {
    var isIdentified = false
    for (key, values) in object.constants {
      guard let value = json.member(key), !value.isNull else { continue }
      guard values.contains(where: value.hasText) else { return nil }
      isIdentified = isIdentified || values.count == 1
    }

    let hasRequiredKeys = object.required.allSatisfy { json.member($0) != nil }
    guard hasRequiredKeys else { return isIdentified ? BranchFit(grade: .incomplete) : nil }

    // Knowing every key counts as one key more.
    let knownKeys = object.required.count + object.optional.count { json.member($0) != nil }
    let bonus = knownKeys == json.count ? 1 : 0
    return BranchFit(
      grade: isIdentified ? .identified : .plausible,
      coverage: BranchFit.coverage(ofKeys: knownKeys + bonus),
      innerCoverage: comparesMembers ? innerCoverage(of: json, by: object) : 0)
  }

  /// Counts each member that suits its own branch, and more for a better fit.
  private func innerCoverage(of json: _JSONNode, by object: _Branch.ObjectShape) -> Int {
    // A member may be a union whose branches have members of their own. Those play no part in the count.
    let matcher = BranchMatcher(comparesMembers: false)

    var coverage = 0
    for (key, branch) in object.members {
      guard let value = json.member(key), let memberFit = matcher.fit(of: value, to: branch) else { continue }
      coverage += 1 + memberFit.grade.rawValue + memberFit.coverage
    }
    return coverage
  }
}
