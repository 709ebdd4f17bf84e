import Foundation
import RetrieverGenerator

/// Finds the operation that a request is a call of.
struct OperationFinder {
  /// An operation's path, ready to be compared.
  private struct Template {
    let operation: APIOperation
    /// For each segment, the text around its parameters. A literal segment has one piece.
    let segments: [[String]]
    /// The position of a segment whose parameter may hold slashes.
    let spanningPosition: Int?
    let fixedQuery: [Substring]

    /// Compared in order, the greater is the more literal and so the better match.
    func ranks(for address: Address) -> [Int] {
      let segmentRanks: [Int] = segments.map { $0.count == 1 ? .max : $0.joined().count }
      let slashRank = operation.path.hasSuffix("/") == address.endsWithSlash ? 1 : 0
      return segmentRanks + [slashRank, fixedQuery.count]
    }
  }

  private let templatesByMethod: [String: [Template]]

  init(operations: [APIOperation]) {
    let templates: [Template] = operations.map { operation in
      let segments = operation.path.split(separator: "/")
      let spanning = operation.parameters.filter { $0.place == .path && ($0.allowsReserved || $0.keepsSlashes) }
      return Template(
        operation: operation,
        segments: segments.map(Self.literals),
        spanningPosition: segments.lastIndex { segment in spanning.contains { segment.contains("{\($0.name)}") } },
        fixedQuery: (operation.fixedQuery ?? "").split(separator: "&"))
    }
    templatesByMethod = Dictionary(grouping: templates) { $0.operation.method.uppercased() }
  }

  /// `baseLength` is how many of the path's segments are the server's.
  func operation(of entry: TrafficEntry, baseLength: Int) -> APIOperation? {
    let segments = Array(entry.address.segments.dropFirst(baseLength))
    let matching = templatesByMethod[entry.method, default: []].filter { template in
      Self.path(segments, fits: template) && template.fixedQuery.allSatisfy(entry.address.query.contains)
    }
    let best = matching.max { $0.ranks(for: entry.address).lexicographicallyPrecedes($1.ranks(for: entry.address)) }
    return best?.operation
  }

  private static func literals(of segment: Substring) -> [String] {
    let pieces = segment.components(separatedBy: "{")
    let literals = pieces.prefix(1) + pieces.dropFirst().map { String($0.drop { $0 != "}" }.dropFirst()) }
    return literals.map { $0.removingPercentEncoding ?? $0 }
  }

  private static func path(_ path: [String], fits template: Template) -> Bool {
    var segments = path
    let spareCount = segments.count - template.segments.count
    if spareCount > 0, let position = template.spanningPosition {
      let spanned = position...position + spareCount
      segments.replaceSubrange(spanned, with: [path[spanned].joined(separator: "/")])
    }
    return segments.count == template.segments.count && zip(segments, template.segments).allSatisfy(segment)
  }

  private static func segment(_ text: String, fits literals: [String]) -> Bool {
    guard literals.count > 1, let first = literals.first, let last = literals.last else { return [text] == literals }
    guard text.hasPrefix(first) else { return false }

    var rest = text.dropFirst(first.count)
    for literal in literals.dropFirst().dropLast() where !literal.isEmpty {
      guard let range = rest.dropFirst().range(of: literal) else { return false }
      rest = rest[range.upperBound...]
    }
    return rest.count > last.count && rest.hasSuffix(last)
  }
}
