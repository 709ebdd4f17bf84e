import Foundation
import RetrieverGenerator
import RetrieverRuntime
import Testing

@testable import RetrieverInspection

struct ScalarAgreementTests {
  private static let types: [SwiftType.Scalar: any JSONConvertible.Type] = [
    .string: String.self, .bool: Bool.self, .int: Int.self, .int64: Int64.self, .uint64: UInt64.self,
    .double: Double.self, .decimal: Decimal.self, .date: Date.self, .calendarDate: CalendarDate.self,
    .uuid: UUID.self, .url: URL.self, .data: Data.self,
  ]

  @Test func aScalarIsRefusedWhereTheRuntimeRefusesIt() throws {
    for (scalar, type) in Self.types {
      for json in try Mutations.of("1") {
        let reading = WireJSON.parse(json).map { ScalarReading(of: $0, as: scalar, allowsDigits: false) } ?? .refused
        let isRefused = (try? type.init(jsonData: Data(json.utf8))) == nil
        #expect((reading == .refused) == isRefused, "\(json) as \(type)")
      }
    }
  }
}
