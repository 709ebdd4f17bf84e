/// Prints the files of an SDK's mocks.
struct MocksEmitter {
  let mocks: MockModel

  func files() -> [GeneratedFile] {
    mocks.files.map { file in
      let out = SourcePrinter(accessLevel: mocks.accessLevel)
      for content in file.contents {
        emit(content, to: out)
      }
      return GeneratedFile(name: file.name, imports: imports, body: out)
    }
  }

  /// They are exported, so that a test imports only the mocks, and no file is warned of an unused public import.
  private var imports: [String] {
    let isInternal = mocks.accessLevel == .internal
    let sdk = isInternal ? "@testable import" : "@_exported public import"
    let testing = isInternal ? "import" : "@_exported public import"
    return ["\(sdk) \(mocks.module)", "\(testing) RetrieverTesting"] + mocks.imports.map { "import \($0)" }
  }

  private func emit(_ content: MockModel.Content, to out: SourcePrinter) {
    switch content {
    case .mock:
      MockClassEmitter(mocks: mocks, out: out).emit()
      SampleEmitter(mockName: mocks.name, out: out).emitProtocol(for: mocks.samples)
    case .call(let call):
      StubEmitter(call: call, mockName: mocks.name, out: out).emit()
    case .sample(let sample):
      SampleEmitter(mockName: mocks.name, out: out).emit(sample)
    }
  }
}
