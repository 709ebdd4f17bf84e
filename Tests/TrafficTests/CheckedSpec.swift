import Foundation
import RetrieverGenerator

@testable import RetrieverInspection

/// The traffic check for one of the specs that the tests compile.
struct CheckedSpec {
  private let generator: Generator

  init(_ module: String) {
    let folder = URL(fileURLWithPath: #filePath + "/../../\(module)").standardized.path
    let configuration = folder + "/retriever.json"
    generator = Generator(
      spec: folder + "/api-spec.yaml", module: module,
      configuration: FileManager.default.fileExists(atPath: configuration) ? configuration : nil
    ) { [UInt8](try Data(contentsOf: URL(fileURLWithPath: $0))) }
  }

  /// Whether the check says that this JSON fails as that type. Nil if there is no such type.
  func refuses(_ json: String, as name: String) -> Bool? {
    guard let types = generator.plan?.model.types, let type = types.all.first(where: { $0.qualifiedName == name })
    else { return nil }
    guard let node = WireJSON.parse(json) else { return true }

    let place = ValuePlace(location: node.location)
    return ValueChecker(types: types, isRequest: false).check(node, as: .declared(type.id), at: place).failsCall
  }

  func report(on har: Data) throws -> String {
    try generator.trafficReport(of: [UInt8](har), host: nil).text
  }
}
