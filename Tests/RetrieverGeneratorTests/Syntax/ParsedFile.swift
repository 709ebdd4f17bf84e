import Foundation

@testable import RetrieverGenerator

/// The outcome of parsing one file.
struct ParsedFile {
  let root: Node?
  let messages: [String]

  init(bytes: [UInt8], path: String) {
    let diagnostics: Diagnostics = Diagnostics()
    root = DocumentParser.parse(bytes, path: path, diagnostics: diagnostics)
    messages = diagnostics.all.map(\.description)
  }

  init(_ text: String, path: String = "a.yaml") {
    self.init(bytes: Array(text.utf8), path: path)
  }

  /// The tree as JSON, or else what is wrong with it.
  var outcome: String { messages.first ?? root?.jsonText ?? "" }
}

/// Public test data, which a checkout need not have beside it.
enum SharedData {
  static let folder: String = LexicalPath.resolving("../../../../shared", besideFile: #filePath)
  static let exists: Bool = FileManager.default.fileExists(atPath: folder + "/conformance")

  static func read(_ path: String) throws -> [UInt8] {
    try Data(contentsOf: URL(fileURLWithPath: path)).withUnsafeBytes { Array($0) }
  }

  static func files(under subfolder: String) throws -> [String] {
    let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: folder + "/" + subfolder)
    return paths.filter { $0.hasSuffix(".json") || $0.hasSuffix(".yaml") }.map { "\(folder)/\(subfolder)/\($0)" }
  }
}
