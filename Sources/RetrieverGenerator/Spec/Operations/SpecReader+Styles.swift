/// How a parameter's value is written.
extension SpecReader {
  private static let unusableStyles: String = "styles that are ignored"

  /// With defaults applied. A form's field is written as if it were in the query.
  func serialization(of node: Node, in place: Parameter.Place) -> (style: Parameter.Style, explode: Bool) {
    let usual: Parameter.Style = place == .path || place == .header ? .simple : .form
    let format: Node? = node["collectionFormat"]
    if node["style"] == nil && (format != nil || (version == .swagger && node["type"]?.string == "array")) {
      let name: String = fields.text(format) ?? "csv"
      let delimited: [String: Parameter.Style] = [
        "ssv": .spaceDelimited, "tsv": .tabDelimited, "pipes": .pipeDelimited,
      ]
      if place == .query, let style = delimited[name] { return (style, false) }
      if place == .query && name == "multi" { return (.form, true) }
      if let format, name != "csv" {
        let message: String = "\(name.jsonQuoted) is no collection format for the \(place), so commas are used"
        warn(message, topic: Self.unusableStyles, at: format.location)
      }
      return (usual, false)
    }
    let style: Parameter.Style = style(node["style"], in: place) ?? usual
    // `simple` is not for queries, but whoever wrote it there expects commas.
    let explodes: Bool =
      (style == .form || style == .cookie || style == .deepObject) && node["style"]?.string != "simple"
    return (style, fields.flag(node["explode"]) ?? explodes)
  }

  func style(_ node: Node?, in place: Parameter.Place) -> Parameter.Style? {
    guard let node, let name = fields.text(node) else { return nil }
    let allowed: [Parameter.Style] =
      switch place {
      case .path: [.simple, .label, .matrix]
      case .query, .querystring: [.form, .spaceDelimited, .pipeDelimited, .tabDelimited, .deepObject]
      case .header: [.simple]
      case .cookie: [.form, .cookie]
      }
    if let style = Parameter.Style(rawValue: name), allowed.contains(style) { return style }
    let message: String = "\(name.jsonQuoted) is no style for the \(place), so \"\(allowed[0].rawValue)\" is used"
    warn(message, topic: Self.unusableStyles, at: node.location)
    return nil
  }
}
