/// The operations that share a first tag, which are reached through a property of the client and of the mock.
struct OperationGroup: Hashable, Sendable {
  let tag: String
  /// The property, as in `client.dogs`.
  let name: String
  /// The property's type, which nests in the client and in the mock.
  let typeName: String

  /// Each group once, sorted by name.
  static func distinct(_ groups: [OperationGroup?]) -> [OperationGroup] {
    Set(groups.compactMap { $0 }).sorted { $0.name < $1.name }
  }
}

extension OperationModel {
  /// The way from the client to a call's method, as in `dogs.getDogs`.
  package func memberPath(of call: Call) -> String {
    guard let group else { return call.function }
    return "\(group.name).\(call.function)"
  }
}
