/// Private to generated code: a model that is one of several schemas.
public protocol _UnionModel: APIModel {
  static var _branches: _Branches { get }
  /// Reads the case at that position of `_branches`. Any other number stands for `unknown`.
  init(_branch branch: Int, _ json: _JSONNode) throws
}

extension _UnionModel {
  /// Reads the value with no more leniency than it needs, so that leniency never changes which branch takes it.
  public init(_json json: _JSONNode) throws {
    let allowed = json.leniency
    json.beginUnion()
    defer {
      json.leniency = allowed
      json.endUnion()
    }

    do {
      json.leniency = .exact
      self = try Self.readBestBranch(json)
    } catch  where allowed != .exact {
      self = try Self.readLeniently(json, mayRepair: allowed == .repairing)
    }
  }

  /// A branch that takes the whole value wins. Only when there is none is the best one repaired.
  private static func readLeniently(_ json: _JSONNode, mayRepair: Bool) throws -> Self {
    do {
      json.leniency = .lossless
      return try readBestBranch(json)
    } catch  where mayRepair {
      let best = indexOfBestBranch(for: json)
      json.leniency = .repairing
      return try Self(_branch: best, json)
    }
  }

  /// Reads the best of the branches that take the value.
  private static func readBestBranch(_ json: _JSONNode) throws -> Self {
    json.hasTrials ? try recallBranch(json) : try chooseBranch(json)
  }

  /// This stands apart because an optional of a generic type is slow, and most documents need no trials.
  @inline(never)
  private static func recallBranch(_ json: _JSONNode) throws -> Self {
    try json.earlierTrial(of: Self.self)?.get() as? Self ?? chooseBranch(json)
  }

  private static func chooseBranch(_ json: _JSONNode) throws -> Self {
    do {
      return try Self(_branch: indexOfBestBranch(for: json), json)
    } catch {
      return try tryOtherBranches(json, after: error)
    }
  }

  private static func indexOfBestBranch(for json: _JSONNode) -> Int {
    _branches.best(for: json)?.index ?? _Branches.unknownIndex
  }

  /// Reads the first of the other candidates that takes the value.
  ///
  /// If none does, a scalar is kept as `unknown`, and a container fails with the best branch's error.
  @inline(never)
  private static func tryOtherBranches(_ json: _JSONNode, after firstError: any Error) throws -> Self {
    let candidates = _branches.candidates(for: json)
    guard let best = candidates.first else { throw firstError }

    // Once a constant has identified an object's branch, a looser one must not hide that its payload is broken.
    let isIdentifiedObject = json.kind == .object && best.fit.grade == .identified
    for candidate in candidates.dropFirst() where !isIdentifiedObject || candidate.fit.grade == .identified {
      guard let value = try? Self(_branch: candidate.index, json) else { continue }
      json.rememberTrial(.success(value), of: Self.self)
      return value
    }

    let isContainer = json.kind == .object || json.kind == .array
    guard isContainer else { return try Self(_branch: _Branches.unknownIndex, json) }
    json.rememberTrial(.failure(firstError), of: Self.self)
    throw firstError
  }
}
