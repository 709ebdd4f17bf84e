/// Names the cases of an enum.
struct EnumCaseNaming {
  let namer: Namer

  /// A string names itself. An integer goes by its title where the spec gives one.
  ///
  /// `path` is what a rename calls the enum.
  func names(for values: [String], isInteger: Bool, of schema: Schema, path: String, title: (String) -> String?)
    -> [String]
  {
    let locations = locationsOfValues(in: schema)
    let claims = values.map { value in
      let text = isInteger ? title(value) ?? value : value
      return NameClaim(text: text, rounds: rounds(for: value, text: text)) {
        NameClaim.Origin(key: "\(path).\(value)", location: locations[value] ?? schema.location)
      }
    }
    return namer.members(claims, reserved: ReservedNames.cases)
  }

  /// Where each value is first written, by its text.
  private func locationsOfValues(in schema: Schema) -> [String: SourceLocation] {
    var locations = [String: SourceLocation]()
    for node in schema.allowedValues ?? [] {
      if let text = node.scalarText, locations[text] == nil {
        locations[text] = node.location
      }
    }
    return locations
  }

  /// A URL goes by its last part, and a title that is contested gets its number.
  private func rounds(for value: String, text: String) -> [[String]] {
    guard text == value else { return [[text], ["\(text) \(value)"]] }
    guard value.hasPrefix("http://") || value.hasPrefix("https://") else { return [] }

    let lastPart = value.split { $0 == "/" || $0 == "#" }.last.map(String.init) ?? value
    return [[lastPart], [value]]
  }
}
