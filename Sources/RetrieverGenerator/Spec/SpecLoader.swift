/// Reads a Swagger 2.0 or OpenAPI 3 document, and the files that it refers to, as one description.
enum SpecLoader {
  /// Returns nil when the file is no OpenAPI document. After any other error the description stands in for what is
  /// broken, so that later stages can add their diagnostics: check `diagnostics.hasErrors` before using their output.
  ///
  /// `readFile` gets each lexically normalised path at most once.
  static func load(
    path: String, hashMeans: HashMeaning = .wholeFile, readFile: (String) throws -> [UInt8], diagnostics: Diagnostics
  ) -> APIDescription? {
    onLargeStack {
      withoutActuallyEscaping(readFile) { readFile in
        let files = SpecFiles(readFile: readFile, diagnostics: diagnostics)
        return load(rootPath: LexicalPath.normalised(path), from: files, hashMeans: hashMeans, diagnostics: diagnostics)
      }
    }
  }

  private static func load(
    rootPath: String, from files: SpecFiles, hashMeans: HashMeaning, diagnostics: Diagnostics
  ) -> APIDescription? {
    do {
      guard let root = try files.document(at: rootPath, wantedAt: SourceLocation(path: rootPath)) else { return nil }

      let version = try SpecVersion(of: root, diagnostics: diagnostics)
      let fields = FieldReader(root: root, files: files, hashMeans: hashMeans, diagnostics: diagnostics)
      return SpecReader(fields: fields, version: version).read()
    } catch {
      diagnostics.add(error)
      return nil
    }
  }
}
