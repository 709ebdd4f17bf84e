/// Everything that the mocks of an SDK hold.
struct MockPlan {
  struct ModelSample {
    let declaration: Declaration
    let json: String
  }

  struct MockedCall {
    let call: PlannedCall
    let operation: APIOperation
    /// JSON that tells the testing library how the call looks on the wire, and holds its samples.
    let blueprint: String
    /// False when an argument has no finite value.
    let hasSampleRequest: Bool
  }

  private(set) var models: [ModelSample] = []
  /// For each operation, its main call and then the others.
  private(set) var operations: [[MockedCall]] = []
  /// The paths of the spec's servers, any of which may come before an operation's path.
  private(set) var basePaths: [String] = []

  /// Needs a large stack, as it recurses once for each reference in a chain of required members.
  init(_ plan: SDKPlan) {
    let maker: SampleMaker = SampleMaker()
    addSamples(of: plan.models + [plan.requests], maker)
    operations = plan.operations.map { operation in
      operation.calls.map { BlueprintPlanner(call: $0, operation: operation.source, maker: maker).plan() }
    }
    let servers: [Server] = plan.servers.map(\.server) + plan.operations.flatMap(\.source.servers)
    basePaths = Set(servers.map(Self.path)).filter { !$0.isEmpty }.sorted()
  }

  private mutating func addSamples(of declarations: [Declaration], _ maker: SampleMaker) {
    for declaration in declarations {
      switch declaration.kind {
      case .alias, .scope: break
      case .structure, .enumeration, .union:
        let schema: Schema? = declaration.schema ?? declaration.original?.schema
        guard let node = maker.sample(.declared(declaration), schema: schema) else { break }
        models.append(ModelSample(declaration: declaration, json: maker.text(of: node)))
      }
      addSamples(of: declaration.nested, maker)
    }
  }

  private static func path(of server: Server) -> String {
    let url: String = server.defaultURL
    return url.split(separator: "/").dropFirst(url.contains("://") ? 2 : 0).joined(separator: "/")
  }
}
