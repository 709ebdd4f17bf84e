import Foundation
import ParcelAPI
import Testing

struct LongEnumTests {
  @Test func everyCaseIsFoundByItsRawValueAndItsJSON() throws {
    try expectEveryCaseIsFound(in: Harbor.self)
    try expectEveryCaseIsFound(in: Floor.self)
  }

  @Test(arguments: ["Osl", "Osloo", "oslo", "Port of Spain and its anchorage"])
  func anUnlistedValueIsKept(text: String) throws {
    #expect(spelling(try Harbor(jsonData: text.jsonData())) == spelling(Harbor.unknown(text)))
    #expect(spelling(Harbor(rawValue: text)) == spelling(Harbor.unknown(text)))
  }

  @Test(arguments: [#""Malm\u00f6""#, #""Malmo\u0308""#])
  func aCaseIsFoundInAnySpelling(json: String) throws {
    #expect(spelling(try Harbor(jsonData: Data(json.utf8))) == spelling(Harbor.allCases[1]))
  }

  @Test func aValueOfAnotherKindIsRefused() {
    #expect(throws: (any Error).self) { try Harbor(jsonData: Data("1".utf8)) }
    #expect(throws: (any Error).self) { try Floor(jsonData: Data(#""""#.utf8)) }
  }

  private func expectEveryCaseIsFound<Enum: OpenEnum>(in type: Enum.Type) throws {
    for item in Enum.allCases {
      #expect(spelling(Enum(rawValue: item.rawValue)) == spelling(item))
      #expect(spelling(try Enum(jsonData: item.jsonData())) == spelling(item))
    }
  }

  /// Tells a listed case from `unknown` with the same raw value, which `==` does not.
  private func spelling<Enum: OpenEnum>(_ item: Enum) -> String {
    let isListed = Mirror(reflecting: item).children.isEmpty
    return isListed ? "\(item)" : "unknown \(item)"
  }
}
