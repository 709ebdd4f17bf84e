/// Since OpenAPI 3.1 a file part has no `format: binary`, but a schema that says nothing, or a `contentMediaType`.
extension Content {
  private static let binaryPrefixes: [String] =
    ["image/", "audio/", "video/", "font/"]
    + ["octet-stream", "pdf", "zip", "gzip", "x-tar", "x-gzip", "msword", "wasm", "vnd."].map { "application/" + $0 }

  static func isBinary(_ mediaType: String) -> Bool {
    binaryPrefixes.contains(where: mediaType.hasPrefix) && !mediaType.hasSuffix("json")
  }

  /// Needs the schemas to be filled in. Other bodies may use the same schema, so what changes is a copy.
  mutating func markFileParts(untypedAreFiles: Bool) {
    guard mediaType.lowercased().hasPrefix("multipart/"), let form = schema else { return }
    var files: [Schema.Property] = []
    for property in form.properties {
      let part: Schema = property.schema.items ?? property.schema
      let index: Int? = encodings.firstIndex { $0.property == property.name }
      if let type = part.binaryMediaType, part.format == "binary", type != "application/octet-stream", index == nil {
        encodings.append(Encoding(property: property.name, contentType: type))
      }
      // Frameworks that mean "any value" give it a name or a title.
      let isFile: Bool =
        index.flatMap { encodings[$0].contentType?.lowercased() }.map(Self.isBinary)
        ?? (untypedAreFiles && part.name == nil && part.title == nil)
      guard isFile, part.saysNothing else { continue }
      let file: Schema = Schema(at: part.location)
      (file.kinds, file.format) = ([.string], "binary")
      let list: Schema = Schema(at: part.location)
      list.items = file
      files.append(
        Schema.Property(
          name: property.name, schema: part === property.schema ? file : list, location: property.location))
    }
    if files.isEmpty { return }
    let marked: Schema = Schema(at: form.location)
    (marked.allOf, marked.properties) = ([form], files)
    schema = marked
  }
}

extension Schema {
  fileprivate var saysNothing: Bool {
    kinds.isEmpty && format == nil && allOf.isEmpty && !hasStructure && !isOnlyNull && defaultValue == nil
      && examples.isEmpty
  }
}
