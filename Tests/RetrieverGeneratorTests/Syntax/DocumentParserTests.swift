import Testing

@testable import RetrieverGenerator

struct DocumentParserTests {
  private static let text: String = "a: |\n  é🐕\n  b\nc: 'd\n  e'\n"
  private static let tree: String = #"{"a":"é🐕\nb\n","c":"d e"}"#

  @Test(arguments: ["\r\n", "\r"])
  func otherLineEndsGiveTheSameTreeAndLines(lineEnd: String) {
    let file: ParsedFile = ParsedFile(Self.text.split(separator: "\n").joined(separator: lineEnd))
    #expect(file.outcome == Self.tree)
    #expect(file.root?["c"]?.location == SourceLocation(path: "a.yaml", line: 4, column: 4))
  }

  @Test(arguments: ["", "\u{FEFF}"])
  func everyEncodingGivesTheSameTree(mark: String) {
    let units: [UInt16] = Array((mark + Self.text).utf16)
    let bigEndian: [UInt8] = units.flatMap { [UInt8($0 / 256), UInt8($0 % 256)] }
    let littleEndian: [UInt8] = units.flatMap { [UInt8($0 % 256), UInt8($0 / 256)] }
    for bytes in [Array((mark + Self.text).utf8), bigEndian, littleEndian] {
      #expect(ParsedFile(bytes: bytes, path: "a.yaml").outcome == Self.tree)
    }
  }

  @Test func badBytesAreLocated() {
    let start: [UInt8] = Array("a: b\nc: d".utf8)
    #expect(
      ParsedFile(bytes: start + [0xE9], path: "a").outcome.hasPrefix("a:2:5: error: this byte is not valid UTF-8"))
    #expect(ParsedFile(bytes: start + [0], path: "a").outcome.hasPrefix("a:2:5: error: this file holds a zero byte"))
    #expect(ParsedFile(bytes: [0xFF, 0xFE, 0x61, 0, 0, 0xDC], path: "a").outcome.contains("not valid UTF-16"))
  }

  @Test func contentDecidesWhenTheExtensionIsWrong() {
    #expect(ParsedFile("// note\n{\n\t\"a\":1,}", path: "a.yaml").outcome == #"{"a":1}"#)
    #expect(ParsedFile("a: 1", path: "a.json").outcome == #"{"a":1}"#)
    #expect(ParsedFile("\"a\": 1", path: "a.json").outcome == #"{"a":1}"#)
    #expect(ParsedFile("{a: 1}", path: "a.yml").outcome == #"{"a":1}"#)
  }

  @Test(arguments: [
    ("", "1:1: error: this file is empty"),
    (" \n\n", "1:1: error: this file is empty"),
    ("# note", "1:1: error: this file is empty"),
    ("\n<!DOCTYPE html>", "2:1: error: this is an HTML"),
    ("version https://git-lfs.github.com/spec/v1\noid sha256:0", "1:1: error: this is a Git LFS pointer"),
    ("<<<<<<< HEAD\na: 1", "1:1: error: this is a merge-conflict marker"),
    ("a: 'b\n<<<<<<< HEAD\nc\n=======\nd\n>>>>>>> main\n'", "2:1: error: this is a merge-conflict marker"),
    ("a: 1\n>>>>>>> main", "2:1: error: this is a merge-conflict marker"),
    ("a: 1\nb: 2\n'a': 3", "3:1: error: duplicate key \"a\", first written at line 1, column 1"),
    ("{\"a\": 1,\n \"a\": 2}", "2:2: error: duplicate key \"a\", first written at line 1, column 2"),
  ])
  func aFileThatIsNoDocumentNamesTheCause(text: String, message: String) {
    #expect(ParsedFile(text, path: "a").outcome.hasPrefix("a:" + message))
  }

  @Test func everyDuplicateKeyInALargeObjectIsReported() {
    let keys: [Int] = Array(0..<40) + [0, 12, 39]
    #expect(ParsedFile(keys.map { "k\($0): 1\n" }.joined()).messages.count == 3)
  }

  @Test func spellingsOfAnAccentAreDifferentKeys() {
    #expect(ParsedFile("\u{E9}: 1\ne\u{301}: 2").messages.isEmpty)
  }
}
