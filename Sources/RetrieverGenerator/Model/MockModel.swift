/// Everything that the mocks of an SDK hold.
struct MockModel: Sendable {
  /// The value of a model's `sample`.
  struct Sample: Sendable {
    /// As in `Dog.Breed`.
    let typeName: String
    let json: String
    /// JSON that says how `samples(_:)` varies it. Nil for an enum, whose samples are its cases.
    let recipe: String?
  }

  /// The value that the mock's client has for a required parameter by default.
  struct ParameterSample: Sendable {
    let label: String
    let json: String
  }

  /// The stub of one call.
  struct MockedCall: Sendable {
    struct Argument: Sendable {
      let label: String
      let isOptional: Bool
    }

    let function: String
    let group: OperationGroup?
    /// As in `Requests.GetDogs`.
    let requestName: String
    let method: String
    let path: String
    let variant: Call.Variant?
    let arguments: [Argument]
    /// JSON that tells the testing library how the call looks on the wire, and holds its samples.
    let blueprint: String
    /// False when an argument has no finite value.
    let hasSampleRequest: Bool
  }

  /// What a file of the mocks can hold.
  enum Content: Sendable {
    case mock
    case sample(Sample)
    case call(MockedCall)
  }

  let name: String
  let clientName: String
  /// The SDK's module.
  let module: String
  let accessLevel: AccessLevel
  /// Modules that hold the user's own types.
  let imports: [String]
  let samples: [Sample]
  /// Nil if the client has no `Parameters`.
  let parameterSamples: [ParameterSample]?
  let groups: [OperationGroup]
  /// For each operation, its main call and then the others.
  let operations: [[MockedCall]]
  /// The paths of the spec's servers, any of which may come before an operation's path.
  let basePaths: [String]
  /// The hosts of those servers, by which replay picks a recording's entries.
  let hosts: [String]
  let files: [SourceFile<Content>]
}
