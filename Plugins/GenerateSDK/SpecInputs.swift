import Foundation
import PackagePlugin

// Plugins cannot share a library, so the other plugin has a symbolic link to this file.

struct PluginError: Error, CustomStringConvertible {
  let description: String
}

/// The files that an SDK is generated from.
struct SpecInputs {
  static let configurationName: String = "retriever.json"
  private static let extensions: [String] = ["json", "yaml", "yml"]
  private static let specNames: [String] = ["api-spec", "openapi"].flatMap { stem in extensions.map { "\(stem).\($0)" }
  }

  /// The keys that decide which files are inputs. The generator reads the rest, and reports any fault in the file.
  private struct Settings: Decodable {
    var spec: String?
    var inputs: [String]?
  }

  let spec: URL
  let configuration: URL?
  /// All that the spec might refer to, since a plugin cannot follow references itself.
  var watched: [URL]
  /// The configuration's `spec` key. SwiftPM does not run a plugin again when only a file's text changes.
  private let specKey: String?

  /// Nil when there is no spec in the folder or at the root.
  init?(folder: URL, root: URL?) throws {
    let file: URL = folder.appendingPathComponent(Self.configurationName)
    configuration = Self.exists(file) ? file : nil
    let settings: Settings? = configuration.flatMap(Self.settings)
    let candidates: [URL] = [folder, root].compactMap { $0 }.flatMap { Self.specNames.map($0.appendingPathComponent) }
    specKey = settings?.spec
    if let path = specKey {
      spec = Self.resolve(path, in: folder)
      guard Self.exists(spec) else {
        throw PluginError(
          description: "\(file.path) names the spec \(spec.path), which does not exist; correct \"spec\"")
      }
    } else if let found = candidates.first(where: Self.exists) ?? (settings == nil ? configuration : nil) {
      // An unreadable configuration is handed to the generator, which says where it is broken.
      spec = found
    } else {
      return nil
    }
    let places: [URL] = [folder] + (settings?.inputs ?? []).map { Self.resolve($0, in: folder) }
    let listed: Set<URL> = Set(places.flatMap(Self.documents))
    watched = listed.union(listed.contains(spec) ? [] : Self.parts(of: spec)).sorted { $0.path < $1.path }
  }

  func command(named name: String, tool: URL, module: String, flags: [String], outputs: [URL]) -> Command {
    let configured: [String] = configuration.map { ["--config", $0.path] } ?? []
    let declared: [String] =
      watched.flatMap { ["--declared-input", $0.path] } + (specKey.map { ["--declared-spec", $0] } ?? [])
    return .buildCommand(
      displayName: "\(name) from \(spec.lastPathComponent)", executable: tool,
      arguments: ["generate", spec.path, "--module", module] + flags + configured + declared, inputFiles: watched,
      outputFiles: outputs)
  }

  /// The generator always writes these, whatever the spec holds.
  static func outputs(in folder: URL, prefix: String, numbered count: Int) -> [URL] {
    ([""] + (1...count).map(String.init)).map { folder.appendingPathComponent("\(prefix)\($0).swift") }
  }

  /// Xcode has no folder for a target, so it is taken to be the one that holds the configuration or the spec.
  static func folder(among files: [URL]) -> URL? {
    let names: [String] = [configurationName] + specNames
    return names.lazy.compactMap { name in files.first { $0.lastPathComponent == name } }.first?
      .deletingLastPathComponent()
  }

  static func settings<Keys: Decodable>(_ file: URL) -> Keys? {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    return try? decoder.decode(Keys.self, from: utf8(of: file))
  }

  private static func utf8(of file: URL) -> Data {
    let data: Data = (try? Data(contentsOf: file)) ?? Data()
    let isUTF16: Bool = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    let text: String? = isUTF16 ? String(data: data, encoding: .utf16) : nil
    return text.map { Data($0.utf8) } ?? data
  }

  private static func resolve(_ path: String, in folder: URL) -> URL {
    (path.hasPrefix("/") ? URL(fileURLWithPath: path) : folder.appendingPathComponent(path)).standardizedFileURL
  }

  private static func exists(_ url: URL) -> Bool { FileManager.default.fileExists(atPath: url.path) }

  /// The spec, and those files and folders beside it whose names it holds, directly or through one another.
  ///
  /// Outside a target, SwiftPM does not notice a file being deleted, and fails the build if that was an input.
  private static func parts(of spec: URL) -> [URL] {
    var neighbours: [URL] = children(of: spec.deletingLastPathComponent()).filter { $0.path != spec.path }
    var (reached, unread): ([URL], [URL]) = ([], [spec])
    while let document = unread.popLast() {
      reached.append(document)
      guard !neighbours.isEmpty else { continue }
      let text: Data = utf8(of: document)
      let named: Int = neighbours.partition { neighbour in
        let name: String = neighbour.lastPathComponent
        let spellings: Set<String?> = [name, name.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)]
        return spellings.contains { $0.flatMap { text.range(of: Data($0.utf8)) } != nil }
      }
      unread += neighbours[named...].flatMap(documents)
      neighbours.removeSubrange(named...)
    }
    return reached
  }

  private static func documents(at place: URL) -> [URL] {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: place.path, isDirectory: &isFolder) else { return [] }
    return isFolder.boolValue ? children(of: place).flatMap(documents) : [place]
  }

  /// The documents and folders in a folder.
  private static func children(of folder: URL) -> [URL] {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    let foreign: Set<String> = ["node_modules", "Pods", "DerivedData", "Carthage"]
    // At a package's root, the targets' own files are no part of the spec.
    let skipped: Set<String> = names.contains("Package.swift") ? foreign.union(["Sources", "Tests"]) : foreign
    return names.filter { !$0.hasPrefix(".") && !skipped.contains($0) && !$0.hasSuffix(".xcassets") }
      .map(folder.appendingPathComponent)
      .filter { child in
        extensions.contains(child.pathExtension.lowercased())
          || (try? FileManager.default.attributesOfItem(atPath: child.path))?[.type] as? FileAttributeType
            == .typeDirectory
      }
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension SpecInputs {
    init?(_ target: XcodeTarget) throws {
      guard let folder = Self.folder(among: target.inputFiles.map(\.url)) else { return nil }
      try self.init(folder: folder, root: nil)
    }
  }

  extension XcodeTarget {
    /// Xcode's default: the product's name as an identifier.
    var moduleName: String { String((product?.name ?? displayName).map { $0.isLetter || $0.isNumber ? $0 : "_" }) }
  }
#endif
