/// Picks operations by tag, path or identifier. In a pattern, `*` stands for any text.
struct OperationFilter {
  enum Subject: String, CaseIterable {
    case tags, paths, operations
  }

  struct Pattern {
    let subject: Subject
    let text: String
    let location: SourceLocation

    func texts(of operation: APIOperation) -> [String] {
      switch subject {
      case .tags: operation.tags
      case .paths: [operation.pathKey, operation.path]
      case .operations: [operation.id ?? Words(operation.nameSuggestion).member]
      }
    }

    func matches(_ operation: APIOperation) -> Bool { texts(of: operation).contains(where: matches) }

    private func matches(_ candidate: String) -> Bool {
      guard text.has(UInt8(ascii: "*")) else { return candidate == text }
      let pieces: [Substring] = text.split(separator: "*", omittingEmptySubsequences: false)
      guard candidate.hasPrefix(pieces[0]) else { return false }
      var rest: Substring = candidate.dropFirst(pieces[0].count)
      for piece in pieces.dropFirst().dropLast() where !piece.isEmpty {
        guard let found = rest.firstRange(of: piece) else { return false }
        rest = rest[found.upperBound...]
      }
      return rest.hasSuffix(pieces[pieces.count - 1])
    }
  }

  var patterns: [Pattern] = []

  var isEmpty: Bool { patterns.isEmpty }

  func matches(_ operation: APIOperation) -> Bool { patterns.contains { $0.matches(operation) } }
}

extension APIOperation {
  /// `GET /dogs/{id}` reads as "get dogs by id" when it has no identifier.
  var nameSuggestion: String { id ?? pathSuggestion }

  var pathSuggestion: String {
    let segments: [String] = path.split(separator: "/").map { $0.hasPrefix("{") ? "by \($0)" : String($0) }
    return ([method.lowercased()] + (segments.isEmpty ? ["root"] : segments)).joined(separator: " ")
  }
}
