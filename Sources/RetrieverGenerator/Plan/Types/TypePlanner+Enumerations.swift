extension TypePlanner {
  /// An enum of all the values that these schemas list. Nil unless those are strings or integers.
  func enumerationType(of flats: [FlatSchema], schema: Schema, at place: Place) -> SwiftType? {
    guard let kind = flats[0].kinds.first, kind == .string || kind == .integer else { return nil }
    var (values, seen): ([String], Set<String>) = ([], [])
    for flat in flats {
      // YAML authors often quote a number or leave a string bare, so the declared kind decides.
      for text in flat.allowedValues?.compactMap(\.scalarText) ?? [] {
        guard let value = kind == .integer ? Int(text).map(String.init) : text else { return nil }
        if seen.insert(value).inserted { values.append(value) }
      }
    }
    if values.isEmpty { return nil }
    let notes: [String: Note] = notes(on: flats)
    let texts: [String] = values.map { kind == .integer ? notes[$0]?.name ?? $0 : $0 }
    let names: [String] = NameScope.members(reserved: ReservedNames.cases).names(for: texts)
    let cases: [Enumeration.Case] = zip(names, values).map {
      Enumeration.Case(name: $0, value: $1, description: notes[$1]?.description)
    }
    let declaration: Declaration = declare(at: place, schema)
    declaration.kind = .enumeration(Enumeration(isInteger: kind == .integer, cases: cases))
    return .declared(declaration)
  }

  private typealias Note = (name: String?, description: String?)

  /// What the spec says of single values, by an extension or by a branch for each.
  private func notes(on flats: [FlatSchema]) -> [String: Note] {
    var notes: [String: Note] = [:]
    for flat in flats {
      for part in flat.parts {
        guard let names = part.allowedValueNames else { continue }
        for (value, name) in zip(part.allowedValues ?? [], names) { notes[value.scalarText ?? ""] = (name, nil) }
      }
      for branch in flat.choices.flatMap(\.branches) + (flats.count > 1 ? [flat.schema] : []) {
        guard let values = branch.allowedValues, values.count == 1, let text = values[0].scalarText else { continue }
        notes[text] = (branch.title, branch.description)
      }
    }
    return notes
  }
}
