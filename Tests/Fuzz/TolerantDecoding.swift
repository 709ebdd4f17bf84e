import Foundation

@testable import RetrieverRuntime

/// Tolerant decoding must change nothing that is valid, report whatever it gives up, and keep only what is valid.
func decodeTolerantly(_ data: Data) {
  let log = DeviationLog(operation: "fuzz", options: DecodingOptions(decoding: .tolerant))
  let repaired: Kennel? = try? ReplyDecoder(log: log).decode(data) as Kennel

  if let valid = try? Kennel(jsonData: data) {
    precondition(repaired == valid, "tolerance changed a valid reply")
    precondition(log.repairs.isEmpty, "a valid reply was reported")
  } else if let repaired {
    precondition(!log.repairs.isEmpty, "a repair was not reported")
    precondition(log.repairs.count <= RetrieverDeviation.reportLimit + 1, "the reports are not bounded")
    precondition((try? Kennel(jsonData: repaired.jsonData())) != nil, "what was kept is not valid")
  }
}

/// A model with each kind of place where a repair can stop.
private struct Kennel: APIModel {
  var id: Int
  var costs: [Decimal?]?
  var tags: [String: UUID]?
  var guests: [Guest]?

  init(_json node: _JSONNode) throws {
    var json = try _JSONObject(node)
    guests = try json.takeIfPresent("guests")
    tags = try json.takeIfPresent("tags")
    costs = try json.takeIfPresent("costs")
    id = try json.take("id")
  }

  func _write(to json: _JSONWriter) {
    guard json.openObject() else { return }
    json.put("id", id)
    json.putIfPresent("costs", costs)
    json.putIfPresent("tags", tags)
    json.putIfPresent("guests", guests)
    json.closeObject()
  }
}

/// A union whose two lists only trying can tell apart.
private enum Guest: _UnionModel {
  case kennel(Kennel)
  case numbers([Int])
  case guests([Guest])
  case unknown(JSONValue)

  static let _branches = _Branches([.object(required: ["id"]), .array, .array])

  init(_branch branch: Int, _ json: _JSONNode) throws {
    switch branch {
    case 0: self = .kennel(try json.read())
    case 1: self = .numbers(try json.read())
    case 2: self = .guests(try json.read())
    default: self = .unknown(try json.read())
    }
  }

  func _write(to json: _JSONWriter) {
    switch self {
    case .kennel(let value): json.write(value)
    case .numbers(let value): json.write(value)
    case .guests(let value): json.write(value)
    case .unknown(let value): json.write(value)
    }
  }
}
