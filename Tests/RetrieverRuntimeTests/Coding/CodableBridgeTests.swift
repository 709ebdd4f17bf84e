import Foundation
import Testing

@testable import RetrieverRuntime

struct CodableBridgeTests: JSONSuite {
  typealias Litter = JSONModels.Litter

  struct Visit: JSONConvertible {
    let fee: Double
    let time: Date
  }

  let text: String = """
    {"bornAt":"2031-03-04T05:06:07.250Z","cost":1234567890.12345678901234567891,"id":9007199254740993,\
    "mother_name":"Zoë","someList":[null,true,0,1,0.1,"1",{"inner_Key":[]},{},18446744073709551615],"t":[1]}
    """

  @Test func theWireFormIsKeptWhateverTheStrategies() throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    encoder.keyEncodingStrategy = .convertToSnakeCase
    encoder.dateEncodingStrategy = .secondsSince1970

    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    decoder.dateDecodingStrategy = .millisecondsSince1970

    let litter: Litter = try read(text)
    #expect(String(decoding: try encoder.encode(litter), as: UTF8.self) == text)
    #expect(try decoder.decode(Litter.self, from: Data(text.utf8)) == litter)
  }

  @Test(arguments: [false, true])
  func aKeyMayHoldAnotherKindEachTime(convertsKeys: Bool) throws {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = convertsKeys ? .convertFromSnakeCase : .useDefaultKeys
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")

    let values = ["1", "0.5", "true", "null", #""1""#, #""nan""#, "[]", "[1,[true]]", "{}", #"{"a_b":1,"aB":"2"}"#]
    for first in values {
      for second in values {
        let text = #"[{"k":\#(first)},{"k":\#(second)},\#(first),\#(second)]"#
        #expect(try decoder.decode(JSONValue.self, from: Data(text.utf8)) == read(text, as: JSONValue.self))
      }
    }
  }

  @Test(arguments: [true, false])
  func aModelSurvivesAPropertyList(isBinary: Bool) throws {
    let encoder = PropertyListEncoder()
    encoder.outputFormat = isBinary ? .binary : .xml
    let litter: Litter = try read(text)
    let copy = try PropertyListDecoder().decode(Litter.self, from: encoder.encode(litter))
    #expect(try written(copy) == written(litter))
  }

  @Test func failuresAreTheErrorsOfCodable() {
    #expect(throws: DecodingError.self) { try JSONDecoder().decode(Litter.self, from: Data("{}".utf8)) }
    let litter = Litter(id: 1, cost: .nan)
    #expect(throws: EncodingError.self) { try JSONEncoder().encode(litter) }
  }

  @Test func aCalendarDateIsAStringToAnyCoder() throws {
    let data = Data(#"["2031-03-04"]"#.utf8)
    #expect(try JSONEncoder().encode(JSONDecoder().decode([CalendarDate].self, from: data)) == data)
  }

  @Test func aTypeOfTheUsersOwnGoesThroughItsCodable() throws {
    let text = #"[{"fee":2.5,"time":"1970-01-01T00:01:00Z"}]"#
    let visits = [Visit(fee: 2.5, time: Date(timeIntervalSince1970: 60))]
    #expect(try read(text) == visits)
    #expect(try written(visits) == text)
    #expect(failure { try read(#"{"a":{"fee":1}}"#, as: [String: Visit].self) }?.path == "$.a")
    #expect(failure { try [Visit(fee: .nan, time: Date())].jsonData() }?.path == "$[0]")
  }
}
