import Foundation
import Testing

@testable import RetrieverRuntime

struct JSONSyntaxTests: JSONSuite {
  static let mustAccept = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    .appendingPathComponent("../../../../shared/conformance/json-must-accept").standardized

  @Test(.enabled(if: FileManager.default.fileExists(atPath: mustAccept.path)))
  func everyMustAcceptFileIsReadAndSurvivesARoundTrip() throws {
    let names = try FileManager.default.contentsOfDirectory(atPath: Self.mustAccept.path)
    #expect(names.count > 90)
    for name in names where name.hasSuffix(".json") {
      let value = try JSONValue(jsonData: Data(contentsOf: Self.mustAccept.appendingPathComponent(name)))
      #expect(try JSONValue(jsonData: value.jsonData()) == value, "\(name)")
    }
  }

  @Test(arguments: [
    "", " ", "\u{FEFF}", "[1,]", "[,1]", "[1 2]", "[1}", "]", "[]]", "[] []", "1 1", "1\0", "[\0]", "\u{C}1", "\u{A0}1",
    "{,}", "{1:1}", "{a:1}", "{'a':1}", #"{"a"}"#, #"{"a":}"#, #"{"a" 1}"#, #"{"a":1,}"#, #"{"a":1]"#, #"{"a"::1}"#,
    "01", "-01", "-", "+1", ".5", "1.", "1.e2", "1e", "1e+", "1.2.3", "0x10", "--1", "NaN", "-Infinity", "１",
    "tru", "True", "truex", "nul", "falsy", "/**/1", "1//", "\"\n\"", "\"\t\"", "\"\0\"", "\"a", #""\x41""#, #""\'""#,
    #""\u12""#, #""\u12G4""#, #""\U0041""#, #""\uD83D""#, #""\uDC36""#, #""\uD83Da""#, #""\uD83D\u0041""#,
    #""\uD83D\uD83D""#, #""\uDC36\uD83D""#, #""\uD83D\n""#,
  ])
  func malformedTextIsRefused(text: String) {
    #expect(refuses(text, as: JSONValue.self))
  }

  @Test func textIsAcceptedExactlyWhenItIsValidUTF8() {
    let quote = UInt8(ascii: "\"")
    // A letter, and the second bytes on each side of every boundary in RFC 3629.
    let edges: [UInt8] = [0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0]
    // Too few, enough and too many continuation bytes, and a letter in the place of one.
    let tails: [[UInt8]] = [[], [0x80], [0x41], [0xBF, 0xBF], [0x80, 0x41], [0x80, 0x80, 0x80]]
    for first in UInt8(0x80)...UInt8(0xFF) {
      for bytes in edges.flatMap({ second in tails.map { [first, second] + $0 } }) {
        let repaired = String(decoding: bytes, as: UTF8.self)
        let expected = Array(repaired.utf8) == bytes ? repaired : nil
        let found = try? String(jsonData: Data([quote] + bytes + [quote]))
        #expect(found == expected, "\(bytes)")
      }
    }
  }

  @Test func escapesAndSurrogatePairsAreDecoded() throws {
    let text: String = try read(#""\"\\\/\b\f\n\r\t\u0000\u00e9\u20AC\uD83D\uDC36é\uDBFF\uDFFF""#)
    #expect(text == "\"\\/\u{8}\u{C}\n\r\t\0é€🐶é\u{10FFFF}")
    #expect(try written("\"\\/\u{8}\n\r\t\u{1F}é") == #""\"\\/\u0008\n\r\t\u001fé""#)
  }

  @Test func aByteOrderMarkIsSkipped() throws {
    #expect(try read("\u{FEFF} [1]") == [1])
  }

  @Test func everyTruncationIsAnErrorWithAPath() {
    let whole = Data(#"{"dogs": [{"name":"Zo\u00eb é🐶\uD83D\uDC36","n":-1.5e+3},true,null,[]],"end":false}"#.utf8)
    var paths: Set<String?> = []
    for length in 0..<whole.count {
      paths.insert(failure { try JSONValue(jsonData: whole.prefix(length)) }?.path)
    }
    let expected: Set<String?> = [
      "$", "$.dogs", "$.dogs[0]", "$.dogs[0].name", "$.dogs[0].n", "$.dogs[1]", "$.dogs[2]", "$.dogs[3]",
      "$.dogs[3][0]", "$.end",
    ]
    #expect(paths == expected)
  }

  @Test func anErrorNamesTheCauseAndThePlace() {
    let cut = failure { try read(#"{"a":[1,"#, as: JSONValue.self) }
    #expect(cut?.description == "the JSON ends after 8 bytes, where a JSON value should follow, at $.a[1]")
    let wrong = failure { try read(#"{"a":[],"b":[1,"secret"]}"#, as: [String: [Int]].self) }
    #expect(wrong?.description == "expected an integer but found a string, at $.b[1]")
  }
}
