import RetrieverRuntime

/// What the body of a request asks of a model.
struct ModelChange {
  /// The members that were sent. Null clears a property.
  var fields: [String: JSONValue]
  /// Whether an object changes only the members that it names.
  var merges: Bool
  /// The properties that are cleared unless they were sent.
  var clearedKeys: [String] = []
}

/// Changes the JSON of one model, and only in ways that the model's type can read.
struct ModelEditor {
  private let shape: ModelShape
  private(set) var model: JSONValue
  /// The keys that were sent in vain. Inner ones are joined by dots.
  var ignoredKeys: Set<String> = []

  init(_ model: JSONValue, shape: ModelShape) {
    self.model = model
    self.shape = shape
  }

  /// False, with nothing changed, if the model cannot hold the scalar there.
  @discardableResult
  mutating func set(_ value: JSONValue, at path: [String]) -> Bool {
    let changed = completing(model.setting(value, at: path[...]))
    guard let changed, changed.value(at: path)?.scalarText != nil else { return false }

    model = changed
    return true
  }

  /// Makes as much of a change as the type can read. It is tried whole first, since the members of a union's branch
  /// can only be read together.
  mutating func apply(_ change: ModelChange) {
    var usable = change
    var changed = result(of: change)
    if changed == nil {
      usable.fields = change.fields.filter { result(of: ModelChange(fields: [$0: $1], merges: change.merges)) != nil }
      usable.clearedKeys = change.clearedKeys.filter { change.fields[$0] == nil }
      changed = result(of: usable)
    }
    if changed == nil {
      usable.fields = [:]
      changed = completing(model)
    }

    model = changed ?? model
    ignoredKeys.formUnion(change.fields.keys.filter { usable.fields[$0] == nil })
    ignoredKeys.formUnion(Self.lostKeys(of: .object(usable.fields), in: model, at: []))
  }

  private func result(of change: ModelChange) -> JSONValue? {
    guard !change.merges else { return completing(model.merging(.object(change.fields))) }

    var members = model.object ?? [:]
    for key in change.clearedKeys {
      members[key] = nil
    }
    for (key, value) in change.fields {
      members[key] = value == .null ? nil : value
    }
    return completing(.object(members))
  }

  /// What the type requires comes from the model as it was, or else from the template.
  private func completing(_ draft: JSONValue) -> JSONValue? {
    let example = shape.template.overlaid(with: model)
    return ModelCompletion.completing(draft, from: example) { shape.normalized($0) != nil }.flatMap(shape.normalized)
  }

  /// The keys of the values that the type did not keep, and of the nulls that cleared nothing.
  private static func lostKeys(of sent: JSONValue, in kept: JSONValue?, at path: [String]) -> [String] {
    let key = path.joined(separator: ".")
    guard let kept else { return sent == .null ? [] : [key] }

    switch sent {
    case .null: return kept.isBlank ? [] : [key]
    case .object(let members): return members.flatMap { lostKeys(of: $1, in: kept[$0], at: path + [$0]) }
    case .array(let elements): return zip(elements, kept.array ?? []).flatMap { lostKeys(of: $0, in: $1, at: path) }
    case .bool, .number, .string: return []
    }
  }
}
