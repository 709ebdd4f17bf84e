/// Says which declarations belong in one file.
///
/// Editing a model recompiles each file that uses it, so its variants and the calls that return it are kept with it.
struct FileGroups {
  /// Past this, calls are spread out, or a spec whose every reply is one model would make one huge file.
  private static let mostCalls: Int = 24
  private static let rolePrefixes: [String] = ["Create", "Update", "New", "Patched", "Paginated", "List", "Get"]
  private static let roleSuffixes: [String] = [
    "Request", "Response", "Body", "Params", "Page", "Results", "Result", "List", "Create", "Update", "Patch", "Input",
  ]

  private var callCounts: [String: Int] = [:]

  /// It follows from the name alone, so that adding a model moves no other.
  static func group(ofModel name: String) -> String {
    var stem: Substring.UTF8View = name[...].utf8
    for suffix in roleSuffixes where stem.count > suffix.utf8.count {
      if stem.suffix(suffix.utf8.count).elementsEqual(suffix.utf8) { stem = stem.dropLast(suffix.utf8.count) }
    }
    for prefix in rolePrefixes where stem.count > prefix.utf8.count && name.hasPrefix(prefix) {
      stem = stem.dropFirst(prefix.utf8.count)
    }
    return String(Substring(stem))
  }

  mutating func group(of call: PlannedCall) -> String {
    let types: [SwiftType] = call.result.replies.compactMap(\.payload?.type) + call.arguments.suffix(1).map(\.type)
    let models: [Declaration] = types.compactMap(\.innermostDeclaration?.lineage.first)
    guard let model = models.first(where: { $0 !== call.request.parent }) else { return call.function }
    let group: String = Self.group(ofModel: model.name)
    callCounts[group, default: 0] += 1
    return callCounts[group, default: 0] > Self.mostCalls ? call.function : group
  }
}
