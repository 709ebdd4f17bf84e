import RetrieverGenerator

/// Finds what a new spec breaks. This is the folder's only entry point.
///
/// Two comparisons run. `WireComparison` asks what happens to an app that was built from the old spec, and
/// `SourceComparison` what happens to code that was written against it. `ChangeList` joins their findings.
struct SpecDiff {
  /// A spec, with the SDK that its configuration makes of it.
  struct Version {
    let api: APIDescription
    let configuration: Configuration
    let plan: SDKPlan
  }

  let old: Version
  let new: Version

  func changes() -> [Change] {
    // The app that is already built has the old settings, and the server keeps what a filter leaves out.
    var serverSettings = old.configuration
    serverSettings.include.patterns = []
    serverSettings.exclude.patterns = []

    let wire = WireComparison(
      old: ComparedSDK(.old, api: old.api, plan: wirePlan(of: old, settings: old.configuration)),
      new: ComparedSDK(.new, api: new.api, plan: wirePlan(of: new, settings: serverSettings))
    ).changes()

    let source = SourceComparison(
      old: ComparedSDK(.old, api: old.api, plan: old.plan),
      new: ComparedSDK(.new, api: new.api, plan: new.plan),
      alsoNaming: Set(wire.map(\.subject.id))
    ).changes()
    return ChangeList.merging(wire: wire, source: source)
  }

  /// A plan without the user's own types and client parameters, which would hide parts of the spec.
  private func wirePlan(of version: Version, settings: Configuration) -> SDKPlan {
    guard !isPlain(version.configuration, like: settings) else { return version.plan }

    var plain = Configuration()
    plain.edition = settings.edition
    plain.include = settings.include
    plain.exclude = settings.exclude
    plain.pagination = settings.pagination
    // What a `String` reads is known, so it hides nothing.
    plain.formatTypes = settings.formatTypes.filter { $0.value == SwiftType.Scalar.string.rawValue }

    let planner = Planner(
      api: version.api, module: version.plan.model.module, configuration: plain, layout: version.plan.layout,
      diagnostics: Diagnostics())
    return planner.plan()
  }

  /// Whether the plan that exists will do, which saves making another.
  private func isPlain(_ used: Configuration, like wanted: Configuration) -> Bool {
    let hidesNothing = (used.schemaTypes + used.formatTypes + used.propertyTypes + used.clientParameters).isEmpty
    let keepsEveryOperation = used.include.isEmpty && used.exclude.isEmpty
    let hasNoPagingRules = used.pagination.isEmpty && wanted.pagination.isEmpty
    let typesAlike = used.edition == wanted.edition && wanted.formatTypes.isEmpty
    return hidesNothing && keepsEveryOperation && hasNoPagingRules && typesAlike
  }
}
