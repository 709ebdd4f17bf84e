import RetrieverRuntime

/// The models of one collection, under all its parents, in the order in which they were added.
struct ModelStore: Sendable {
  /// Why a change was not made. The raw value is the status that says so.
  enum Refusal: Int, Error {
    case notFound = 404
    case conflict = 409
  }

  struct Entry {
    /// How many models were added before it. A deletion does not change that, so a cursor can name it.
    let place: Int
    let model: JSONValue
  }

  private struct Record {
    var model: JSONValue
    /// The parents that the model has no property for, by slot.
    var parents: [String: JSONValue] = [:]
    /// Whether the test gave it. Such a model is under every parent that nothing was said about.
    let isGiven: Bool
    /// A deleted model stays, since a list may be asked to go on after it.
    var isDeleted: Bool = false
  }

  private(set) var shape: ModelShape
  /// The keys of bodies that were sent in vain.
  private(set) var ignoredKeys: Set<String> = []
  /// The parameters that lists did not apply.
  var ignoredParameters: Set<String> = []
  /// The parents that a model is always reached through. Under different ones, two models may have the same key.
  private let keyScope: [Endpoint.Variable]
  private var records: [Record] = []
  private var counter: IdentifierCounter = .init()

  init(shape: ModelShape, keyScope: [Endpoint.Variable]) {
    self.shape = shape
    self.keyScope = keyScope
  }

  // MARK: Reading

  /// The place that the next new model gets.
  var nextPlace: Int { records.count }

  func entries(under parents: [ParentValue]) -> [Entry] {
    places(under: parents).filter { !records[$0].isDeleted }.map { Entry(place: $0, model: records[$0].model) }
  }

  /// Nil if there is no such model.
  func entry(at address: ModelAddress) -> Entry? {
    let entries = entries(under: address.parents)
    for property in address.properties {
      if let entry = entries.first(where: { $0.model.value(at: property)?.matches(address.key) == true }) {
        return entry
      }
    }
    return nil
  }

  /// The place of the latest model with an ID, even if it has been deleted.
  func place(ofID identifier: String, key: String, under parents: [ParentValue]) -> Int? {
    places(under: parents).last { records[$0].model[key]?.matches(.string(identifier)) == true }
  }

  // MARK: Changing

  /// Adds a model as the test gave it.
  mutating func add(_ model: JSONValue, under parents: [ParentValue]) throws {
    shape.learnProperties(of: model)
    try insert(ModelEditor(model, shape: shape), under: parents, isGiven: true)
  }

  /// Makes a model of what was sent. `key` is one that the request's path gives it.
  mutating func create(_ change: ModelChange, key: JSONValue? = nil, under parents: [ParentValue]) throws -> JSONValue {
    var editor = ModelEditor([:], shape: shape)
    editor.apply(change)
    shape.learnProperties(of: editor.model)

    for path in identifiers {
      if let key, path == shape.key, editor.set(key, at: path) {
        continue
      }
      if !Self.holdsSentIdentifier(editor.model, at: path, change: change) {
        try giveNewIdentifier(at: path, in: &editor)
      }
    }
    return try insert(editor, under: parents, isGiven: false)
  }

  /// Changes a model, which keeps its ID, and cannot lose its key or the parents that it was reached through.
  mutating func update(_ entry: Entry, with change: ModelChange, under parents: [ParentValue]) throws -> JSONValue {
    var editor = ModelEditor(entry.model, shape: shape)
    editor.apply(change)

    for path in identifiers + parents.compactMap({ shape.property(for: $0.variable) }) {
      guard let old = entry.model.value(at: path) else { continue }

      let new = editor.model.value(at: path) ?? .null
      if new.scalarText == nil {
        editor.set(old, at: path)
      } else if new != old && path == shape.identifier {
        editor.set(old, at: path)
        editor.ignoredKeys.insert(path.joined(separator: "."))
      }
    }

    var record = records[entry.place]
    record.model = editor.model
    try save(record, at: entry.place, ignoring: editor.ignoredKeys)
    return record.model
  }

  mutating func remove(_ entry: Entry) { records[entry.place].isDeleted = true }

  @discardableResult
  private mutating func insert(_ editor: ModelEditor, under parents: [ParentValue], isGiven: Bool) throws -> JSONValue {
    var editor = editor
    var otherParents: [String: JSONValue] = [:]
    for parent in parents {
      let isHeld = shape.property(for: parent.variable).map { editor.set(parent.value, at: $0) } ?? false
      otherParents[parent.variable.slot] = isHeld ? nil : parent.value
    }

    let record = Record(model: editor.model, parents: otherParents, isGiven: isGiven)
    try save(record, at: nextPlace, ignoring: editor.ignoredKeys)
    return record.model
  }

  private mutating func save(_ record: Record, at place: Int, ignoring keys: Set<String>) throws {
    guard !isKeyTaken(by: record, at: place) else { throw Refusal.conflict }

    if place == nextPlace {
      records.append(record)
    } else {
      records[place] = record
    }
    ignoredKeys.formUnion(keys)
    shape.learnProperties(of: record.model)
    for identifier in identifiers.compactMap(record.model.value) {
      counter.note(identifier)
    }
  }

  // MARK: Keys

  /// The properties that a new model gets a value for.
  private var identifiers: [[String]] {
    let paths = shape.key == shape.identifier ? [shape.key] : [shape.key, shape.identifier]
    return paths.compactMap { $0 }
  }

  private static func holdsSentIdentifier(_ model: JSONValue, at path: [String], change: ModelChange) -> Bool {
    guard let sent = JSONValue.object(change.fields).value(at: path) else { return false }
    return !IdentifierCounter.isPlaceholder(sent) && model.value(at: path)?.matches(sent) == true
  }

  private func giveNewIdentifier(at path: [String], in editor: inout ModelEditor) throws {
    let example = records.first?.model.value(at: path) ?? shape.template.value(at: path)
    for candidate in counter.candidates(like: example) {
      if editor.set(candidate, at: path) {
        return
      }
    }
    throw MockError(
      "`keep` cannot make up a `\(path.joined(separator: "."))` that a \(shape.name) accepts. Stub the call.")
  }

  /// Whether a model at another place has the record's key.
  private func isKeyTaken(by record: Record, at place: Int) -> Bool {
    guard let path = shape.key, let key = record.model.value(at: path), counter.hasSeen(key) else { return false }

    return records.indices.contains { index in
      let other = records[index]
      let hasSameKey = other.model.value(at: path)?.matches(key) == true
      return index != place && !other.isDeleted && hasSameKey && !haveDifferentParents(record, other)
    }
  }

  // MARK: Parents

  private func haveDifferentParents(_ first: Record, _ second: Record) -> Bool {
    keyScope.contains { variable in
      let property = shape.property(for: variable)
      let parents = [first, second].compactMap { Self.parent(of: $0, slot: variable.slot, property: property) }
      return parents.count == 2 && !parents[0].matches(parents[1])
    }
  }

  private func places(under parents: [ParentValue]) -> [Int] {
    parents.reduce(Array(records.indices)) { places, parent in
      let property = shape.property(for: parent.variable)
      return places.filter { place in
        let own = Self.parent(of: records[place], slot: parent.variable.slot, property: property)
        return own?.matches(parent.value) ?? (property == nil && records[place].isGiven)
      }
    }
  }

  /// Nil if nothing says which it is.
  private static func parent(of record: Record, slot: String, property: [String]?) -> JSONValue? {
    record.parents[slot] ?? property.flatMap(record.model.value)
  }
}
