import SeededRandom
import Testing

@testable import RetrieverGenerator

struct DocCommentTests {
  @Test(arguments: [
    ("<p>One.</p>\n\n<P class='x'>Two<br/>lines.</p>", "One.\n\nTwo\n\nlines."),
    ("<b>Note: </b>an <em>old</em> <span>one</span>", "**Note:** an *old* one"),
    ("See <a\nhref=\"/docs/a b\">the <code>id</code></a>, <a name=x>here</a>.", "See [the `id`](/docs/a%20b), here."),
    ("<code>List&lt;T&gt; &amp;lt;</code> or <code>a`b</code>", "`List<T> &lt;` or `` a`b ``"),
    ("Run:<pre><code>\nif a\n  b\n</code></pre>Done.", "Run:\n\n```\nif a\n  b\n```\n\nDone."),
    (
      "Kinds:<ul>\n<li><p>a</p></li><li>b<ol><li>c\nd<li>e</ol></li></ul>End.",
      "Kinds:\n\n- a\n\n- b\n  1. c\n     d\n  1. e\n\nEnd."
    ),
    ("<h2>Title</h2><blockquote><p>a\nb</p></blockquote>c", "### Title\n\n> a\n> b\n\nc"),
    (
      "<table><tr><th>A</th><th>B</th></tr>\n<tr><td>1<br>2</td><td>3</td></tr></table>",
      "| A | B |\n|---|---|\n| 1 2 | 3 |"
    ),
    ("<table><thead><th>A</th></thead></tr><tr><td>1</td></tr></table>End.", "| A |\n|---|\n| 1 |\n\nEnd."),
    ("| A |\n|---|\n| 1<br>2 |", "| A |\n|---|\n| 1 2 |"),
    ("<p>For <id> in <table>.</p>", "For <id> in <table>."),
  ])
  func htmlBecomesMarkdown(html: String, markdown: String) {
    #expect(html.docLines.joined(separator: "\n") == markdown)
    // A parameter's text is converted again as a part of its function's comment.
    #expect(markdown.docLines.joined(separator: "\n") == markdown)
  }

  @Test(arguments: [
    "1 < 2 and 3 > 2", "x<a and b>y", "<https://example.com>", "Map<String, Int>", "`<p>a</p>`", "```\n<b>`</b>\n```",
    #"\<b>a\</b>"#, "</b> a <b>", "a &lt; b <", "<>", "< \\",
  ])
  func textStaysText(text: String) {
    #expect(text.docLines.joined(separator: "\n") == text)
  }

  @Test func noMixOfTagsLosesAWordOrEndsTheComment() {
    let names = ["p", "b", "a href=x", "code", "pre", "ul", "li", "table", "tr", "td", "blockquote", "h1"]
    let tags = names.flatMap { ["<\($0)>", "</\($0.prefix { $0 != " " })>"] } + ["<br>", "\r\n", "`"]
    var random = SplitMix64(seed: 1)
    for _ in 1...300 {
      let words = (10..<30).map { "w\($0)" }
      let text = words.map { random.pick(tags) + $0 }.joined()

      let lines = text.docLines
      #expect(words.allSatisfy(lines.joined().contains), "\(text)")
      #expect(!lines.contains { $0.contains(where: \.isNewline) }, "\(text)")
    }
  }

  @Test func aRequestAndItsInitializerAreDocumentedFromTheSpec() {
    let limit =
      "{name: page_size, in: query, description: <p>How <b>many</b>.</p>, schema: {type: integer, default: 9}}"
    let source = GeneratedSDK("paths: {/dogs: {get: {parameters: [\(limit)], responses: {204: {}}}}}").source

    let expected = """
          /// How **many**.
          /// The server's default is `9`.
          ///
          /// Sent as the query parameter `page_size`.
          public var pageSize: Int?

          /// Creates a request for `GET /dogs`.
          ///
          /// - Parameter pageSize: How **many**.
          ///   The server's default is `9`.
          public init(pageSize: Int? = nil) {
      """
    #expect(source.contains(expected))
  }

  @Test func aModelsInitializerGivesTheFirstParagraphOfEachProperty() {
    let source = GeneratedSDK(schemas: #"Dog: {properties: {age: {type: integer, description: "Years.\n\nMore."}}}"#)
      .source

    #expect(source.contains("/// - Parameter age: Years.\n  public init(age:"))
  }
}
