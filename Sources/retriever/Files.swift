import Foundation
import RetrieverGenerator

struct FileProblem: Error, CustomStringConvertible {
  let description: String
}

/// Reads a spec's files, and refuses one whose changes the build would not notice.
struct InputFiles {
  static let howToReplan: String = "run `touch Package.swift` so that SwiftPM looks again"

  private let declared: Set<String>?

  init(declared: [String]?) {
    self.declared = declared.map { Set($0.map(Self.canonical)) }
  }

  func read(_ path: String) throws -> [UInt8] {
    let attributes: [FileAttributeKey: Any]? = try? FileManager.default.attributesOfItem(atPath: Self.canonical(path))
    guard attributes?[.type] as? FileAttributeType == .typeRegular else {
      throw FileProblem(
        description: attributes == nil ? "there is no file \(path); check its path" : "\(path) is not a regular file")
    }
    if let declared, !declared.contains(Self.canonical(path)) {
      throw FileProblem(
        description: "the build does not watch \(path), so edits to it would be missed; "
          + "unless it is beside the spec, list it or its folder under \"inputs\" in retriever.json; "
          + "then \(Self.howToReplan)")
    }
    // One byte past the limit is enough for the parser to refuse the file.
    guard let handle = FileHandle(forReadingAtPath: path) else {
      throw FileProblem(description: "\(path) cannot be read; check its permissions")
    }
    let size: Int = (attributes?[.size] as? NSNumber)?.intValue ?? 0
    return [UInt8](try handle.read(upToCount: min(size, Generator.largestFileSize) + 1) ?? Data())
  }

  private static func canonical(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
}

/// Leaves unchanged files alone, so that they are not compiled again.
///
/// Writes are not atomic, since some sandboxes forbid the temporary file.
func write(_ files: [GeneratedFile], to folder: String) throws(FileProblem) {
  do {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for file in files {
      let url: URL = URL(fileURLWithPath: folder).appendingPathComponent(file.name)
      let data: Data = Data(file.text.utf8)
      if (try? Data(contentsOf: url)) != data { try data.write(to: url) }
    }
  } catch {
    throw FileProblem(description: "cannot write to \(folder): \(error.localizedDescription)")
  }
}
