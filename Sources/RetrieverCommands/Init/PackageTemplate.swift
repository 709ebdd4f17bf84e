/// The files of a new package, apart from its spec and its configuration.
struct PackageTemplate {
  struct File {
    /// Relative to the package's root.
    let path: String
    let text: String
  }

  static let ignoreList: File = .init(path: ".gitignore", text: ".build/\n.swiftpm/\n")

  /// What the names of the modules, the client and the mock start with.
  let name: String

  var sdkModule: String { name + "API" }
  var sdkFolder: String { "Sources/\(sdkModule)" }
  private var mocksModule: String { name + "Mocks" }
  private var testModule: String { name + "Tests" }

  func files(dependency: RetrieverDependency) -> [File] {
    [
      File(path: "Package.swift", text: manifest(dependency: dependency)),
      File(path: "\(sdkFolder)/Extensions.swift", text: placeholder(for: "\(name)Client and its models")),
      File(path: "Sources/\(mocksModule)/Extensions.swift", text: placeholder(for: "\(name)Mock and the samples")),
      File(path: "Tests/\(testModule)/FailureMatrixTests.swift", text: firstTest),
    ]
  }

  private func manifest(dependency: RetrieverDependency) -> String {
    let retriever = dependency.packageName.swiftLiteral
    return """
      // swift-tools-version: 6.1
      import PackageDescription

      let package = Package(
        name: "\(name)",
        platforms: [.iOS(.v16), .macOS(.v13), .tvOS(.v16), .watchOS(.v9)],
        products: [
          .library(name: "\(sdkModule)", targets: ["\(sdkModule)"]),
          .library(name: "\(mocksModule)", targets: ["\(mocksModule)"]),
        ],
        dependencies: [\(dependency.declaration)],
        targets: [
          .target(
            name: "\(sdkModule)",
            dependencies: [.product(name: "RetrieverRuntime", package: \(retriever))],
            plugins: [.plugin(name: "GenerateSDK", package: \(retriever))]),
          .target(
            name: "\(mocksModule)",
            dependencies: ["\(sdkModule)", .product(name: "RetrieverTesting", package: \(retriever))],
            plugins: [.plugin(name: "GenerateMocks", package: \(retriever))]),
          .testTarget(name: "\(testModule)", dependencies: ["\(mocksModule)"]),
        ]
      )

      """
  }

  private func placeholder(for contents: String) -> String {
    """
    // Each build generates \(contents) from the spec. Your additions to them go here.
    // Keep this file even if it stays empty, since SwiftPM skips a target with no Swift file.

    """
  }

  private var firstTest: String {
    """
    import \(mocksModule)
    import Testing

    /// Runs every operation of the spec against the mock. A new operation joins these tests on the next build.
    struct FailureMatrixTests {
      @Test(arguments: \(name)Mock.operations)
      func eachFaultGivesItsKindOfError(operation: MockOperation) async throws {
        for fault in operation.faults {
          let error = try await operation.error(under: fault)
          #expect(error?.kind == fault.expectedKind, "\\(fault)")
        }
      }

      @Test(arguments: \(name)Mock.operations)
      func theSampleReplyArrivesWhole(operation: MockOperation) async throws {
        try await operation.callWithSamples()
      }
    }

    """
  }
}
