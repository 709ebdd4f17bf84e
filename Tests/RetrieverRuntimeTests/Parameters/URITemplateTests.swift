import Foundation
import Testing

@testable import RetrieverRuntime

/// Plays the public URI Template test suite, as far as its templates are OpenAPI styles.
struct URITemplateTests {
  private static let folder: URL = URL(fileURLWithPath: #filePath + "/../../../../../shared/conformance/uritemplate")
    .standardized

  @Test(.enabled(if: FileManager.default.fileExists(atPath: folder.path)))
  func everyTemplateThatIsAStyleExpandsAsTheSuiteExpects() throws {
    var count: Int = 0
    for file in ["spec-examples", "spec-examples-by-section", "extended-tests"] {
      let groups: [String: JSONValue] = try .init(
        jsonData: Data(contentsOf: Self.folder.appendingPathComponent(file + ".json")))
      for group in groups.values {
        for case let pair? in group["testcases"]?.array?.map(\.array) ?? [] {
          guard let template = pair[0].string, let result = try expand(template, with: group["variables"]) else {
            continue
          }
          let accepted: [JSONValue] = pair[1].array ?? [pair[1]]
          #expect(accepted.contains(.string(result)), "\(template) gave \(result)")
          count += 1
        }
      }
    }
    #expect(count >= 70)
  }

  /// Nil unless the template is one defined variable under the operator of a style.
  private func expand(_ template: String, with variables: JSONValue?) throws -> String? {
    guard let match = template.wholeMatch(of: #/(X?)\{([.;?&]?)(\w+)(\*?)\}/#),
      let value = variables?[String(match.3)], value != .null, value != [:] || match.2 == "?"
    else { return nil }
    let styles: [Substring: _ParameterStyle] = ["": .simple, ".": .label, ";": .matrix]
    let speller: ParameterSpeller = ParameterSpeller(
      style: styles[match.2] ?? .form, explode: match.4 == "*", escape: PercentEncoding.encode)
    if speller.style != .form { return match.1 + (try speller.segment(String(match.3), WireValue(value))) }
    let pairs: [String] = try speller.pairs(String(match.3), WireValue(value))
    return pairs.isEmpty ? "" : match.2 + pairs.joined(separator: "&")
  }
}
