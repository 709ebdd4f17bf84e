/// Says which declarations belong in one file, by giving them the same group.
///
/// Editing a model recompiles each file that uses it, so its variants and the calls that return it are kept with it.
struct FileGroups {
  /// Past this, calls are spread out, or a spec whose every reply is one model would make one huge file.
  private static let mostCalls: Int = 24
  private static let rolePrefixes: [String] = ["Create", "Update", "New", "Patched", "Paginated", "List", "Get"]
  private static let roleSuffixes: [String] = [
    "Request", "Response", "Body", "Params", "Page", "Results", "Result", "List", "Create", "Update", "Patch", "Input",
  ]

  private let types: TypeCatalog
  private var callCounts: [String: Int] = [:]

  init(types: TypeCatalog) {
    self.types = types
  }

  /// The name without the words for a model's role. It follows from the name alone, so adding a model moves no other.
  static func group(ofModel name: String) -> String {
    var stem = name
    for suffix in roleSuffixes where stem.hasSuffix(suffix) && stem != suffix {
      stem.removeLast(suffix.count)
    }
    for prefix in rolePrefixes where name.hasPrefix(prefix) && stem.count > prefix.count {
      stem.removeFirst(prefix.count)
    }
    return stem
  }

  /// The group of the call's model while that has room, and otherwise one of the call's own.
  mutating func assignGroup(to call: Call) -> String {
    guard let model = mainModel(of: call) else { return call.function }

    let group = Self.group(ofModel: types[model].name)
    callCounts[group, default: 0] += 1
    return callCounts[group, default: 0] > Self.mostCalls ? call.function : group
  }

  /// The first top-level model that a reply or the last argument holds.
  private func mainModel(of call: Call) -> TypeID? {
    let references = call.output.replies.compactMap(\.payload?.reference) + call.arguments.suffix(1).map(\.reference)
    return references.compactMap(\.type.innermostID).map(types.outermost).first { $0 != .requests }
  }
}
