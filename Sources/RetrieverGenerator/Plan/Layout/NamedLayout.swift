/// Gives each model and each group of operations a file that is named for it.
struct NamedLayout: LayoutRules {
  /// Names that mean something to SwiftPM, and that of the file which the manual has users add. In lower case.
  private static let takenStems: Set<String> = ["main", "package", "extensions"]

  func sdkFiles(clientName: String, types: TypeCatalog, operations: [OperationModel]) -> [SourceFile<SDKModel.Content>]
  {
    var files = NamedFiles<SDKModel.Content>()
    files.add(.client, to: clientName)

    for model in types.models {
      let name = types[model].name
      files.add(.type(model), to: Self.takenStems.contains(name.lowercased()) ? name + "+Model" : name)
    }
    for (operationIndex, operation) in operations.enumerated() {
      for callIndex in operation.calls.indices {
        files.add(.call(operation: operationIndex, call: callIndex), to: "\(clientName)+\(group(of: operation))")
      }
    }
    for shared in SharedDeclaration.all(in: operations) {
      files.add(.shared(shared), to: "Requests+Shared")
    }
    return files.all
  }

  func mockFiles(
    mockName: String, samples: [MockModel.Sample], calls: [[MockModel.MockedCall]], of operations: [OperationModel]
  ) -> [SourceFile<MockModel.Content>] {
    var files = NamedFiles<MockModel.Content>()
    files.add(.mock, to: mockName)

    var stemsByRequest: [String: String] = [:]
    for (operation, calls) in zip(operations, calls) {
      let stem = "\(mockName)+\(group(of: operation))"
      for call in calls {
        files.add(.call(call), to: stem)
        stemsByRequest[call.requestName] = stem
      }
    }

    // The sample of a nested type goes with the request or the model that holds it.
    for sample in samples {
      let names = sample.typeName.pieces(between: ASCII.period)
      let request = names.prefix(2).joined(separator: ".")
      files.add(.sample(sample), to: stemsByRequest[request] ?? "\(names[0])+Sample")
    }
    return files.all
  }

  /// The operation's first tag, or else the first part of its path that names something, in letters and digits.
  private func group(of operation: OperationModel) -> String {
    let segments = operation.path.pieces(between: ASCII.slash).filter(namesAResource)
    let candidates = (operation.tags.prefix(1) + segments).lazy.map(capitalisedWords)
    return candidates.first { !$0.isEmpty } ?? "Operations"
  }

  /// False for a parameter, and for the prefixes that all paths tend to share, as in `/api/v2`.
  private func namesAResource(_ segment: String) -> Bool {
    let isVersion = segment.drop { $0 == "v" }.first?.isNumber == true
    return !isVersion && segment != "api" && !segment.containsByte(ASCII.openBrace)
  }

  private func capitalisedWords(_ text: String) -> String {
    text.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }
}

/// Files that exist only once they hold something. Names that a file system could not tell apart share one file.
private struct NamedFiles<Content: Sendable> {
  /// File systems allow 255 bytes, and the compiler adds to a source file's name for its own files.
  private static var mostBytesInStem: Int { 200 }

  private struct File {
    var stem: String
    var contents: [Content] = []
  }

  private var filesByFoldedStem: [String: File] = [:]

  var all: [SourceFile<Content>] {
    let files = filesByFoldedStem.values.map { SourceFile(name: $0.stem + ".swift", contents: $0.contents) }
    return files.sorted { $0.name < $1.name }
  }

  /// `stem` is the file's name without its extension.
  mutating func add(_ content: Content, to stem: String) {
    let stem = Self.shortened(stem)
    // Going through upper case also folds letters such as ß, as macOS does.
    let folded = stem.uppercased().lowercased()

    var file = filesByFoldedStem.removeValue(forKey: folded) ?? File(stem: stem)
    file.stem = min(file.stem, stem)
    file.contents.append(content)
    filesByFoldedStem[folded] = file
  }

  private static func shortened(_ stem: String) -> String {
    var short = String(stem.unicodeScalars.prefix(mostBytesInStem))
    while short.utf8.count > mostBytesInStem {
      short.unicodeScalars.removeLast()
    }
    return short
  }
}
