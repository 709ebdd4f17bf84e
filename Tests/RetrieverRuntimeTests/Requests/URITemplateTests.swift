import Foundation
import Testing

@testable import RetrieverRuntime

/// Plays the public URI Template test suite, as far as its templates are OpenAPI styles.
struct URITemplateTests {
  private static let folder = URL(fileURLWithPath: #filePath + "/../../../../../shared/conformance/uritemplate")
    .standardized

  @Test(.enabled(if: FileManager.default.fileExists(atPath: folder.path)))
  func everyTemplateThatIsAStyleExpandsAsTheSuiteExpects() throws {
    var count = 0
    for file in ["spec-examples", "spec-examples-by-section", "extended-tests"] {
      let data = try Data(contentsOf: Self.folder.appendingPathComponent(file + ".json"))
      for group in try [String: JSONValue](jsonData: data).values {
        for testCase in group["testcases"]?.array ?? [] {
          guard let pair = testCase.array, let template = pair[0].string else { continue }
          guard let result = try expand(template, with: group["variables"]) else { continue }

          let accepted = pair[1].array ?? [pair[1]]
          #expect(accepted.contains(.string(result)), "\(template) gave \(result)")
          count += 1
        }
      }
    }
    #expect(count >= 70)
  }

  /// Nil unless the template is one defined variable under the operator of a style.
  private func expand(_ template: String, with variables: JSONValue?) throws -> String? {
    let pattern = #/(?<prefix>X?)\{(?<symbol>[.;?&]?)(?<name>\w+)(?<star>\*?)\}/#
    guard let match = template.wholeMatch(of: pattern) else { return nil }

    let name = String(match.name)
    guard let value = variables?[name] else { return nil }
    let isDefined = value != .null && (value != [:] || match.symbol == "?")
    guard isDefined else { return nil }

    let styles: [Substring: _ParameterStyle] = ["": .simple, ".": .label, ";": .matrix]
    let serializer = ParameterSerializer(
      style: styles[match.symbol] ?? .form, explode: match.star == "*", escape: PercentEncoding.encode)
    guard serializer.style == .form else { return try match.prefix + serializer.segment(name, WireValue(value)) }

    let pairs = try serializer.pairs(name, WireValue(value))
    return pairs.isEmpty ? "" : match.symbol + pairs.joined(separator: "&")
  }
}
