/// Matches pagination rules to the operations that they fit.
struct PagingPlanner {
  private struct Misfit: Error {
    let reason: String
  }

  let configuration: Configuration
  let diagnostics: Diagnostics

  /// A rule in the configuration wins over the spec's extension, since the spec may not be the user's to mend.
  func apply(to operations: inout [PlannedOperation]) {
    var misfits: [Int: String] = [:]
    var used: Set<Int> = []
    for (index, operation) in operations.enumerated() {
      for (number, entry) in configuration.pagination.enumerated()
      where entry.filter.isEmpty || entry.filter.matches(operation.source) {
        do {
          let paging: Paging = try paging(entry.rule, operation.calls[0])
          operations[index].calls[0].paging = operations[index].calls[0].paging ?? paging
          used.insert(number)
        } catch {
          misfits[number] = misfits[number] ?? "; for `\(operation.calls[0].function)`, \(error.reason)"
        }
      }
      if operations[index].calls[0].paging == nil, let node = operation.source.pagination {
        operations[index].calls[0].paging = declared(by: node, operation.calls[0])
      }
    }
    for (number, entry) in configuration.pagination.enumerated() where !used.contains(number) {
      diagnostics.warn(
        "this pagination rule fits no operation\(misfits[number] ?? "")", topic: "stray settings",
        at: entry.rule.location)
    }
  }

  /// Other tools use the same extension in their own ways, so one that makes no sense here is only a warning.
  private func declared(by node: Node, _ call: PlannedCall) -> Paging? {
    do {
      return try paging(PaginationRule(node), call)
    } catch {
      let reason: String = (error as? Misfit)?.reason ?? (error as? Diagnostic)?.message ?? "\(error)"
      diagnostics.warn(
        "x-pagination is ignored: \(reason)", topic: "x-pagination extensions that are ignored", at: node.location)
      return nil
    }
  }

  private func paging(_ rule: PaginationRule, _ call: PlannedCall) throws(Misfit) -> Paging {
    guard case .value(let payload) = call.result.shape, payload.format == .json else {
      throw Misfit(reason: "the reply is not always JSON")
    }
    let items: [Field] = try fields(
      at: rule.items ?? Self.onlyArray(in: payload.type), in: payload.type, of: "the reply")
    guard case .array(let itemType) = (items.last?.type ?? payload.type).unwrapped else {
      throw Misfit(reason: "\"items\" must be the path of an array in the reply")
    }
    var paths: [[String]?] = [rule.hasMore, rule.total]
    if case .cursor(let next) = rule.style { paths.append(next) }
    if case .link(let next) = rule.style { paths.append(next) }
    for case let path? in paths { _ = try fields(at: path, in: payload.type, of: "the reply", allowingUntyped: true) }
    var slot: Paging.Slot?
    if let name = rule.parameter { slot = try self.slot(name, in: call) }
    return Paging(
      style: rule.style, slot: slot, items: items, itemType: itemType, isPageOptional: payload.type.isOptional,
      hasMore: rule.hasMore, total: rule.total)
  }

  private func slot(_ name: String, in call: PlannedCall) throws(Misfit) -> Paging.Slot {
    for argument in call.arguments {
      switch argument.source {
      case .parameter(let parameter) where parameter.name == name && parameter.place == .query: return .query(name)
      case .body(let payload, _) where payload.format == .json:
        let path: [String] = name.split(separator: ".").map(String.init)
        _ = try fields(at: path, in: payload.type, of: "the query and the body")
        return .body(path)
      default: continue
      }
    }
    throw Misfit(reason: "there is no query parameter \(name.jsonQuoted)")
  }

  private func fields(at path: [String], in type: SwiftType, of subject: String, allowingUntyped: Bool = false)
    throws(Misfit) -> [Field]
  {
    var found: [Field] = []
    for key in path {
      let structure: Structure? = (found.last?.type ?? type).declaration?.structure
      if structure == nil && allowingUntyped && !found.isEmpty { break }
      guard let field = structure?.fields.first(where: { $0.key == key }) else {
        throw Misfit(reason: "\(path.joined(separator: ".").jsonQuoted) is not found in \(subject)")
      }
      found.append(field)
    }
    return found
  }

  private static func onlyArray(in type: SwiftType) -> [String] {
    let arrays: [Field] =
      type.declaration?.structure?.fields.filter { if case .array = $0.type.unwrapped { true } else { false } } ?? []
    return arrays.count == 1 ? [arrays[0].key] : []
  }
}
