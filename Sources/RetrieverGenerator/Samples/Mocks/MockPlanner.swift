/// Makes the model of an SDK's mocks.
struct MockPlanner {
  private let plan: SDKPlan
  private let maker: SampleMaker

  init(plan: SDKPlan) {
    self.plan = plan
    maker = SampleMaker(types: plan.model.types, drafts: plan.typeDrafts)
  }

  /// Needs a large stack, as it recurses once for each reference in a chain of required members.
  func model() -> MockModel {
    let sdk = plan.model
    let samples = ModelSampler(types: sdk.types, drafts: plan.typeDrafts, maker: maker).samples()
    let parameters = ClientParameterDescriber(plan: plan, maker: maker)
    let operations = zip(sdk.operations, plan.operationDrafts).map { operation, draft in
      let supplied = draft.clientParameters.compactMap(parameters.describe)
      return zip(operation.calls, draft.calls).map {
        mockedCall($0, draft: $1, of: operation, clientParameters: supplied)
      }
    }

    return MockModel(
      name: plan.mockName,
      clientName: sdk.client.name,
      module: sdk.module,
      accessLevel: sdk.accessLevel,
      imports: sdk.imports,
      samples: samples,
      parameterSamples: parameters.samples(),
      groups: sdk.client.groups,
      operations: operations,
      basePaths: Set(servers.map(path)).filter { !$0.isEmpty }.sorted(),
      hosts: Set(servers.compactMap(host)).sorted(),
      files: plan.layout.rules.mockFiles(
        mockName: plan.mockName, samples: samples, calls: operations, of: sdk.operations))
  }

  private func mockedCall(_ call: Call, draft: DraftCall, of operation: OperationModel, clientParameters: [Node])
    -> MockModel.MockedCall
  {
    let blueprint = BlueprintPlanner(call: call, draft: draft, operation: operation, plan: plan, maker: maker)
      .plan(clientParameters: clientParameters)
    return MockModel.MockedCall(
      function: call.function,
      group: operation.group,
      requestName: plan.model.types[call.request].qualifiedName,
      method: operation.method,
      path: operation.path,
      variant: call.variant,
      arguments: call.arguments.map { .init(label: $0.label, isOptional: $0.reference.type.isOptional) },
      blueprint: blueprint.json,
      hasSampleRequest: blueprint.hasSampleRequest)
  }

  private var servers: [Server] {
    let client = plan.model.client
    return (client.baseURLs + client.relativeURLs).map(\.server) + plan.operationDrafts.flatMap(\.source.servers)
  }

  private func host(of server: Server) -> String? {
    let url = server.defaultURL
    return url.contains("://") ? url.split(separator: "/").dropFirst().first?.lowercased() : nil
  }

  private func path(of server: Server) -> String {
    let url = server.defaultURL
    let schemeAndHostCount = url.contains("://") ? 2 : 0
    return url.split(separator: "/").dropFirst(schemeAndHostCount).joined(separator: "/")
  }
}
