/// Private to generated code: a model that is one of several schemas.
public protocol _UnionModel: APIModel {
  static var _branches: _Branches { get }
  /// Reads the case at that position of `_branches`. Any other number stands for `unknown`.
  init(_branch branch: Int, _ json: _JSONNode) throws
}

/// Private to generated code: the cases of a union, in order.
public struct _Branches: Sendable {
  typealias Candidate = (index: Int, fit: BranchFit)

  private let discriminator: StaticString?
  private let branches: [_Branch]

  public init(discriminator: StaticString? = nil, _ branches: [_Branch]) {
    self.discriminator = discriminator
    self.branches = branches
  }

  /// The branches that could take the value, best first.
  func candidates(for json: _JSONNode, inspectingElements: Bool = true) -> [Candidate] {
    let tag: _JSONNode? = json.kind == .object ? discriminator.flatMap(json.member) : nil
    var found: [Candidate] = []
    if let tag {
      for index in branches.indices where branches[index].tags.contains(where: tag.hasText) {
        found.append((index, BranchFit(grade: .named, coverage: 2 * json.count)))
      }
      if found.count > 1 { found = found.map { ($0.index, branches[$0.index].fit(json) ?? BranchFit(grade: .broken)) } }
    }
    if found.isEmpty {
      for index in branches.indices where tag == nil || branches[index].tags.isEmpty {
        if let fit = branches[index].fit(json, inspectingElements: inspectingElements) { found.append((index, fit)) }
      }
    }
    if found.count > 1 { found.sort { $0.fit > $1.fit } }
    return found
  }
}

extension _UnionModel {
  public init(_json json: _JSONNode) throws {
    let site: JSONDocument.UnionSite = JSONDocument.UnionSite(token: json.token, type: ObjectIdentifier(Self.self))
    if !json.document.pointee.unionChoices.isEmpty, let known = json.document.pointee.unionChoices[site] {
      try self.init(_branch: known, json)
      return
    }
    let candidates: [_Branches.Candidate] = Self._branches.candidates(for: json)
    var firstError: (any Error)?
    for candidate in candidates {
      // Once a constant has named a branch, a looser one must not hide that its payload is broken.
      if candidates[0].fit.grade == .named && candidate.fit.grade != .named && json.kind == .object { break }
      do {
        self = try Self(_branch: candidate.index, json)
        if firstError != nil { json.document.pointee.unionChoices[site] = candidate.index }
        return
      } catch {
        firstError = firstError ?? error
      }
    }
    if let firstError, json.kind == .object || json.kind == .array {
      json.document.pointee.unionChoices[site] = candidates[0].index
      throw firstError
    }
    try self.init(_branch: -1, json)
  }
}
