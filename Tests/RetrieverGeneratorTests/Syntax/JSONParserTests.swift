import Testing

@testable import RetrieverGenerator

struct JSONParserTests {
  @Test(arguments: [
    (#"{"b": [1, -0.50e+3, true, false, null], "a": {}}"#, #"{"b":[1,-0.50e+3,true,false,null],"a":{}}"#),
    ("[123456789012345678901234567890]", "[123456789012345678901234567890]"),
    (#"["\u00e9\ud83d\udc15\/\"\\\n\u0001"]"#, #"["é🐕/\"\\\n\u0001"]"#),
    (#"["\ud800-"]"#, "[\"\u{FFFD}-\"]"),
    ("/* a\n*/ [1, // b\n \"//c\", /**/ ] // d", #"[1,"//c"]"#),
  ])
  func validJSONKeepsItsOrderAndDigits(text: String, tree: String) {
    #expect(ParsedFile(text, path: "a.json").outcome == tree)
  }

  @Test(arguments: [
    ("[1 2]", "1:4: error: expected ',' or ']', but found '2'"),
    ("{\n a: 1}", "2:2: error: expected a key in double quotes"),
    ("{\"a\" 1}", "1:6: error: expected ':'"),
    ("[tru]", "1:2: error: expected a value"),
    ("[,]", "1:2: error: expected a value"),
    ("[\u{A0}]", "1:2: error: expected a value (text goes in double quotes), but found the character U+00A0"),
    ("[01]", "1:2: error: a JSON number cannot have a leading zero"),
    ("[1.]", "1:4: error: expected a digit"),
    ("[\"a\n\"]", "1:2: error: this string is not closed"),
    (#"["\d"]"#, "1:3: error: a backslash followed by 'd' is no escape"),
    (#"["\u12"]"#, #"1:3: error: the escape \u needs 4"#),
    ("{\"a\":\n [1", "2:2: error: the file ends before this is closed"),
    ("[] /*", "1:4: error: this comment is never closed"),
    ("{}}", "1:3: error: expected nothing after"),
  ])
  func mistakesAreLocated(text: String, message: String) {
    #expect(ParsedFile(text, path: "a.json").outcome.hasPrefix("a.json:" + message))
  }

  @Test(arguments: [
    ("[1, 100, 0, 0.5]", "[1.0, 1e2, -0.0, 50E-2]", true),
    (#"{"a": 1, "b": [null]}"#, #"{"b": [null], "a": 1}"#, true),
    ("[9007199254740993]", "[9007199254740992]", false),
    ("[1]", "[-1]", false),
    ("[1]", "[10]", false),
    ("[1]", #"["1"]"#, false),
    ("[1]", "[1, 1]", false),
    (#"{"a": 1}"#, #"{"b": 1}"#, false),
  ])
  func equalityIsByValue(left: String, right: String, isEqual: Bool) throws {
    let first = try #require(ParsedFile(left).root)
    let second = try #require(ParsedFile(right).root)

    #expect(first.isEqual(to: second) == isEqual)
    #expect(NodeSet([first]).contains(second) == isEqual)
  }

  @Test(.enabled(if: SharedData.exists)) func everyMustAcceptFileParses() throws {
    let paths = try SharedData.files(under: "conformance/json-must-accept")

    #expect(!paths.isEmpty)
    for path in paths {
      #expect(ParsedFile(bytes: try SharedData.read(path), path: path).root != nil, "\(path)")
    }
  }
}
