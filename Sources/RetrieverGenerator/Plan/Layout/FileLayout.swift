/// How generated code is spread over files.
package enum FileLayout: String, Sendable {
  /// `SDK.swift` and `SDK1.swift` to `SDK63.swift`, whatever the spec holds.
  case numbered
  /// Files that are named for what they hold.
  case named
  /// The numbered files, under names that cannot clash with those of a target's own files.
  case plugin

  private static let numberedRules: NumberedLayout = .init(suffix: ".swift")

  package static var numberedSDKFileNames: [String] { numberedRules.sdkFileNames }
  package static var numberedMockFileNames: [String] { numberedRules.mockFileNames }

  init(defaultFor edition: Edition) {
    self = edition == .first ? .numbered : .named
  }

  var rules: any LayoutRules {
    switch self {
    case .numbered: Self.numberedRules
    case .named: NamedLayout()
    case .plugin: NumberedLayout(suffix: ".retriever.swift")
    }
  }
}

/// Decides which file each declaration goes in.
protocol LayoutRules: Sendable {
  func sdkFiles(clientName: String, types: TypeCatalog, operations: [OperationModel]) -> [SourceFile<SDKModel.Content>]

  /// `calls` has an entry for each of the operations.
  func mockFiles(
    mockName: String, samples: [MockModel.Sample], calls: [[MockModel.MockedCall]], of operations: [OperationModel]
  ) -> [SourceFile<MockModel.Content>]
}
