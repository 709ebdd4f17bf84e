import Foundation
import ParcelAPI

/// Sets properties to values that are easily confused: equal but written differently, or the other way round.
struct ParcelEdits {
  typealias Edit = (inout Parcel) -> Void

  private static let composed = "Malm\u{F6}"
  private static let decomposed = "Malmo\u{308}"

  /// For each property, the edits that give it each of its values.
  static var all: [[Edit]] { scalars + formats + containers + choices }

  private static var scalars: [[Edit]] {
    let long = String(repeating: "x", count: 40)
    let texts: [String] = ["", "a", composed, decomposed, long + "a", long + "b", "q\u{323}\u{307}", "q\u{307}\u{323}"]
    let nulling: [Edit] = [{ $0.setNull(\.nickname) }, { $0.omit(\.nickname) }]
    return [
      edits(\.name, texts),
      edits(\.note, [nil, "", "null"]),
      edits(\.nickname, [nil, "", "a"]) + nulling,
      edits(\.count, [nil, 0, 1]),
      edits(\.other, [nil, 0]),
      edits(\.comparison, [nil, 0]),
      edits(\.isFragile, [nil, true, false]),
      edits(\.weight, [nil, 0, -0.0, 1, Double(1).nextUp, .nan, -.nan, .signalingNaN, .infinity, -.infinity]),
      edits(\.postcode, [nil, Postcode("ab1"), Postcode("AB1")]),
    ]
  }

  private static var formats: [[Edit]] {
    let base = URL(string: "https://parcels.test/")
    let seconds: [Double] = [1, 1.000_000_1, 1.000_001, 2, .nan, 1e13, 2e13]
    let dates: [Date?] = [nil] + seconds.map { Date(timeIntervalSinceReferenceDate: $0) }
    let longHalf = Decimal(sign: .plus, exponent: -2, significand: 50)
    return [
      edits(\.cost, [nil, 0, 0.5, longHalf, -0.5, .nan]),
      edits(\.sentAt, dates),
      edits(\.dueOn, [nil, CalendarDate("2031-03-04"), CalendarDate("2031-04-03")]),
      edits(\.owner, [nil, UUID(uuidString: "0123abcd-4567-89ef-abcd-0123456789ef")]),
      edits(\.link, [nil, base, URL(string: "a"), URL(string: "a", relativeTo: base), base?.appending(path: "a")]),
      edits(\.seal, [nil, Data(), Data([1]), Data([2])]),
    ]
  }

  private static var containers: [[Edit]] {
    let freeForm: [JSONValue] = [
      .null, true, false, 1, 1.0, 2, "1", .string(composed), .string(decomposed), [], [1], [1.0], [[1]], [[2]], [:],
      ["a": .null], ["a": 1, "b": 2], ["b": 2, "a": 1], ["a": 2, "b": 1],
    ]
    let undeclared: [[String: JSONValue]] = [[:], ["x": 1], ["x": 2], ["y": 1], ["count": 1], ["count": 2, "x": 1]]
    return [
      edits(\.content, freeForm),
      edits(\.extra, freeForm) + edits(\.extra, [nil]),
      edits(\.additionalProperties, undeclared),
      edits(\.stamps, [nil, [], [nil], [0], [-0.0], [.nan], [0, nil], [nil, 0]]),
      edits(\.marks, [nil, [:], ["a": "1"], ["a": "2"], ["b": "1"], [composed: "1"], [decomposed: "1"]]),
      decoded(\.spot, [#"[1,"a"]"#, #"[1.0,"a"]"#, #"[2,"a"]"#, #"[1,"b"]"#]),
      decoded(\.route, ["[]", #"["a"]"#, #"["a",1]"#, #"["a",1,2]"#, #"["a",null,1]"#]),
      [{ $0.inner = nil }, { $0.inner = .plain }, { $0.inner = $0 }],
    ]
  }

  private static var choices: [[Edit]] {
    let tagged: [String: JSONValue] = ["kind": "Drone"]
    let carriers: [Carrier?] = [
      nil, .van(Van()), .van(Van(doors: 2)), .unknown(["kind": "Van"]), .unknown(["doors": 2, "kind": "Van"]),
      .bike(Bike()), .bike(Bike(kind: "Bike")), .bike(Bike(kind: "Van")), .bike(Bike(gears: 3)),
      .drone(Drone()), .drone(Drone(additionalProperties: tagged)), .drone(Drone(rotors: 4)),
    ]
    let amounts: [Amount?] = [
      nil, .int(1), .int(2), .double(1), .double(.nan), .string("NaN"), .string("1"), .unknown("1"), .unknown(.null),
      .array([]), .array([1]), .array([2]), .unknown([]),
    ]
    return [
      edits(\.size, [nil, .small, .large, .unknown("small"), .unknown("huge")]),
      edits(\.port, [nil, .oslo, .unknown("Oslo"), .unknown(composed), .unknown(decomposed)]),
      edits(\.floor, [nil, Floor(rawValue: 1), .unknown(1), .unknown(9)]),
      edits(\.amount, amounts),
      edits(\.carrier, carriers),
    ]
  }

  private static func edits<Value>(_ property: WritableKeyPath<Parcel, Value>, _ values: [Value]) -> [Edit] {
    values.map { value in { $0[keyPath: property] = value } }
  }

  private static func decoded<Value: JSONConvertible>(
    _ property: WritableKeyPath<Parcel, Value?>, _ texts: [String]
  ) -> [Edit] {
    edits(property, texts.map { try? Value(jsonData: Data($0.utf8)) })
  }
}

extension Parcel {
  static var plain: Parcel { Parcel(name: "", note: nil, content: .null) }
}
