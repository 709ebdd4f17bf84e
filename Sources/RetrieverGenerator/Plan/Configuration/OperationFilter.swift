/// Picks operations by tag, path or identifier.
package struct OperationFilter {
  /// What a pattern is compared with. The raw value is its key in `retriever.json`.
  enum Subject: String, CaseIterable {
    case tags, paths, operations
  }

  /// Text in which `*` stands for any text.
  package struct Pattern {
    let subject: Subject
    let text: String
    let location: SourceLocation

    /// The texts of an operation that this pattern is compared with.
    func texts(of operation: APIOperation) -> [String] {
      switch subject {
      case .tags: operation.tags
      case .paths: [operation.pathKey, operation.path]
      case .operations: [operation.nameInConfiguration]
      }
    }

    func matches(_ operation: APIOperation) -> Bool {
      texts(of: operation).contains(where: matchesWhole)
    }

    private func matchesWhole(_ candidate: String) -> Bool {
      guard text.containsByte(ASCII.asterisk) else { return candidate == text }

      let literals = text.split(separator: "*", omittingEmptySubsequences: false)
      guard let start = literals.first, let end = literals.last, candidate.hasPrefix(start) else { return false }

      var rest = candidate.dropFirst(start.count)
      for middle in literals.dropFirst().dropLast() where !middle.isEmpty {
        guard let found = rest.firstRange(of: middle) else { return false }
        rest = rest[found.upperBound...]
      }
      return rest.hasSuffix(end)
    }
  }

  package var patterns: [Pattern] = []

  package var isEmpty: Bool { patterns.isEmpty }

  /// Whether any pattern matches.
  func matches(_ operation: APIOperation) -> Bool {
    patterns.contains { $0.matches(operation) }
  }
}
