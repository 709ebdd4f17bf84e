import Foundation
import RetrieverRuntime

/// Makes up cursors. Each names a place, counted from 0: a page of a stub, or a model in a kept collection.
enum PageCursor {
  /// The years of made-up times. They stay within four digits.
  private static let years: Range<Int> = 2_000..<10_000

  /// A place's cursor in each of the forms that specs give one: text, a number, a UUID and a time.
  static func forms(of place: Int) -> [JSONValue] {
    [
      .string(text(of: place)),
      .number(JSONValue.Number(place + 1)),
      .string(String(format: "00000000-0000-4000-8000-%012ld", place)),
      .string("\(years.lowerBound + place % years.count)-01-01T00:00:00Z"),
    ]
  }

  static func text(of place: Int) -> String { "page-\(place + 1)" }

  /// Whether it is the text of some place.
  static func isText(_ text: String) -> Bool { text.wholeMatch(of: /page-[0-9]+/) != nil }

  /// Nil if the cursor is of none of these places.
  static func place(of cursor: String, among places: Range<Int>) -> Int? {
    places.first { place in forms(of: place).contains { $0.scalarText == cursor } }
  }
}
