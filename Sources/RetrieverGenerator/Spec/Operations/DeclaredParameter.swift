/// An entry of a `parameters` list. In Swagger it may be the body, or a field of a form.
struct DeclaredParameter {
  let name: String
  /// The `in`, in lower case.
  let place: String
  let node: Node
  /// What tells parameters apart.
  let identity: String

  init(name: String, place: String, node: Node) {
    self.name = name
    self.place = place
    self.node = node
    identity = place == "body" ? place : place + ":" + (place == "header" ? name.lowercased() : name)
  }

  var isPartOfBody: Bool { place == "body" || place == "formdata" }

  /// An operation's own parameter takes the place of the path item's that it replaces.
  static func merging(_ own: [DeclaredParameter], into shared: [DeclaredParameter]) -> [DeclaredParameter] {
    guard !shared.isEmpty && !own.isEmpty else { return shared + own }
    var unplaced: [String: DeclaredParameter] = [:]
    for parameter in own { unplaced[parameter.identity] = parameter }
    let inherited: [DeclaredParameter] = shared.map { unplaced.removeValue(forKey: $0.identity) ?? $0 }
    return inherited + own.filter { unplaced[$0.identity] != nil }
  }
}
