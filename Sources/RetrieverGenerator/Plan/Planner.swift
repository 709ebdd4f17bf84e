/// Turns an API description into a model: it drafts types and operations, analyses the drafts, and then finishes them.
package struct Planner {
  /// What the spec says, in Swift's terms.
  private struct Drafts {
    let graph: TypeGraph
    let operations: [DraftOperation]
    /// The types of webhooks and callbacks.
    let incoming: [SwiftType]
    let clientParameters: [DraftArgument]
    /// The place that each nested type is declared for, in edition 2.
    var uses: [TypeID: TypeUse] = [:]
  }

  private let api: APIDescription
  private let module: String
  private let configuration: Configuration
  private let layout: FileLayout
  private let diagnostics: Diagnostics
  private let policies: Policies
  private let schemas: SchemaFlattener = .init()

  package init(
    api: APIDescription, module: String, configuration: Configuration, layout: FileLayout, diagnostics: Diagnostics
  ) {
    self.api = api
    self.module = module
    self.configuration = configuration
    self.layout = layout
    self.diagnostics = diagnostics
    policies = Policies(module: module, configuration: configuration, diagnostics: diagnostics)
  }

  package func plan() -> SDKPlan {
    let settingsCheck = UnmatchedSettingsCheck(api: api, diagnostics: diagnostics)
    settingsCheck.check(configuration)
    if policies.edition >= .second {
      ItemList.rewriteChoices(in: api.schemasWithItemLists)
    }
    resolveDynamicReferences()
    let drafts = policies.edition >= .second ? sharingIdenticalTypes(in: draft()) : draft()

    let usage = TypeUsage(graph: drafts.graph, operations: drafts.operations, incoming: drafts.incoming)
    let presence = FieldPresence(graph: drafts.graph, usage: usage, diagnostics: diagnostics)
    let acyclicGraph = UnionCycles.removed(from: drafts.graph, diagnostics: diagnostics)
    let inputs = InputForms(graph: acyclicGraph, usage: usage, presence: presence)
    let graph = inputs.graph
    let operationDrafts = grouped(drafts.operations.map(inputs.applied))
    let groups = OperationGroup.distinct(operationDrafts.map(\.group))
    let names = policies.types.names(in: graph, of: api, uses: drafts.uses)

    let parametersType = drafts.clientParameters.isEmpty ? [] : [ClientModel.parametersTypeName]
    let qualifier = NameQualifier(
      graph: graph, names: names, uses: drafts.uses, module: module, clientName: policies.client.clientName,
      typesInClient: groups.map(\.typeName) + parametersType)
    let types = CatalogBuilder(
      graph: graph, names: names, presence: presence, boxes: BoxedFields(graph: graph),
      impliedTags: ImpliedTags(graph: graph, schemas: schemas),
      digits: DigitStrings(schemas: schemas, scalars: policies.scalars),
      hasLiterals: policies.edition >= .second, qualifier: qualifier
    ).catalog()
    let paging = PagingPlanner(types: types, qualifier: qualifier, diagnostics: diagnostics)
      .paging(of: operationDrafts, configuration: configuration)
    let sharedNames = SharedTypeNames(operations: operationDrafts, types: types)
    let builder = OperationBuilder(
      types: types, paging: paging, sharedNames: sharedNames, clientParameters: drafts.clientParameters,
      qualifier: qualifier)
    let operations = operationDrafts.map(builder.operation)
    let clientParameters = drafts.clientParameters.compactMap(builder.clientParameter)

    policies.client.reportClashes(at: api.location, to: diagnostics)
    policies.types.reportClashes(in: graph, names: names, to: diagnostics)

    let model = SDKModel(
      module: module,
      accessLevel: configuration.accessLevel,
      imports: configuration.imports,
      hasCallbacks: configuration.hasCallbacks,
      client: client(groups: groups, parameters: clientParameters, aliases: qualifier.usedAliases),
      types: types,
      operations: operations,
      files: layout.rules.sdkFiles(clientName: policies.client.clientName, types: types, operations: operations))

    settingsCheck.checkPropertyTypes(
      in: configuration, against: policies.propertyTypes.possibleKeys, hasFilter: hasFilter)
    if hasFilter {
      let leftOut = LeftOutText(api: api).locations(keeping: isKept, schemas: Array(graph.namedTypes.keys))
      diagnostics.dropWarnings(at: leftOut)
    } else {
      // A filter leaves out types, whose renames would then seem to match nothing.
      settingsCheck.checkRenamesByPath(in: configuration, against: policies.contests.possibleKeys)
    }
    return SDKPlan(
      model: model, mockName: policies.client.mockName, layout: layout, typeDrafts: graph,
      operationDrafts: operationDrafts, clientParameterDrafts: drafts.clientParameters)
  }

  private func resolveDynamicReferences() {
    let scopes = DynamicScopes(schemas: api.dynamicallyScopedSchemas)
    if policies.edition == .first {
      FirstEditionWarnings(schemas: schemas, scalars: policies.scalars, diagnostics: diagnostics).check(scopes)
    } else {
      DynamicReferenceBinder(scopes: scopes, diagnostics: diagnostics).bind()
    }
  }

  /// Types are planned on demand, so a filter leaves out the models that only excluded operations use.
  private func draft() -> Drafts {
    let types = TypePlanner(
      namedSchemas: api.namedSchemas, schemas: schemas, policies: policies, diagnostics: diagnostics)
    if !hasFilter {
      for schema in api.namedSchemas {
        types.declaration(ofNamed: schema)
      }
      types.planMembers()
    }

    let planner = OperationPlanner(types: types)
    let parameterPlanner = ClientParameterPlanner(types: types, settings: configuration.clientParameters)
    var operations = planner.plan(api.operations.map(parameterPlanner.removingClientParameters), keeping: isKept)
    for (position, source) in api.operations.filter(isKept).enumerated() {
      operations[position].clientParameters = parameterPlanner.uses(in: source)
    }

    let clientParameters = parameterPlanner.values(for: operations)
    let incoming = api.incomingOperations.filter(isKept).flatMap(planner.types(ofIncoming:))
    types.planMembers()
    return Drafts(graph: types.graph, operations: operations, incoming: incoming, clientParameters: clientParameters)
  }

  private func grouped(_ operations: [DraftOperation]) -> [DraftOperation] {
    configuration.grouping == .tags ? policies.grouping.grouped(operations, among: api.operations) : operations
  }

  private func sharingIdenticalTypes(in drafts: Drafts) -> Drafts {
    let digits = DigitStrings(schemas: schemas, scalars: policies.scalars)
    let homes = InlineTypeHomes(
      graph: drafts.graph, operations: drafts.operations,
      incoming: drafts.incoming + drafts.clientParameters.map(\.type), digits: digits)
    let clientParameters = drafts.clientParameters.map { value in
      DraftArgument(label: value.label, type: homes.type(for: value.type), source: value.source)
    }
    return Drafts(
      graph: homes.graph, operations: drafts.operations.map(homes.applied),
      incoming: drafts.incoming.map(homes.type(for:)),
      clientParameters: clientParameters, uses: homes.uses)
  }

  private var hasFilter: Bool { !configuration.include.isEmpty || !configuration.exclude.isEmpty }

  private func isKept(_ operation: APIOperation) -> Bool {
    let isIncluded = configuration.include.isEmpty || configuration.include.matches(operation)
    return isIncluded && !configuration.exclude.matches(operation)
  }

  private func client(groups: [OperationGroup], parameters: [Argument], aliases: [ClientModel.Alias]) -> ClientModel {
    let baseURLs = policies.servers.baseURLs(among: api.servers)
    return ClientModel(
      name: policies.client.clientName,
      title: api.title.isEmpty ? policies.client.sdkName : api.title,
      baseURLs: baseURLs.absolute,
      relativeURLs: baseURLs.relative,
      credentials: policies.client.credentials(for: api.securitySchemes),
      parameters: parameters,
      groups: groups,
      aliases: aliases)
  }
}
