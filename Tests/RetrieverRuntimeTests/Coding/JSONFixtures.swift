import Foundation

@testable import RetrieverRuntime

/// Gives a suite short ways to read and write JSON text.
protocol JSONSuite {}

extension JSONSuite {
  func read<Value: JSONConvertible>(_ text: String, as type: Value.Type = Value.self) throws -> Value {
    try Value(jsonData: Data(text.utf8))
  }

  func written(_ value: some JSONConvertible) throws -> String { String(decoding: try value.jsonData(), as: UTF8.self) }

  /// The error of the work, or nil when it succeeds.
  func failure(_ work: () throws -> Any) -> JSONError? {
    do {
      _ = try work()
      return nil
    } catch {
      return error as? JSONError
    }
  }

  func refuses(_ text: String, as type: (some JSONConvertible).Type) -> Bool {
    failure { try read(text, as: type) } != nil
  }
}

/// Models in the shape that the generator gives them.
enum JSONModels {
  struct Litter: _ObjectModel {
    var id: Int
    var motherName: String?
    var bornAt: Date?
    var cost: Decimal?
    var tree: Tree?
    var additionalProperties: [String: JSONValue] = [:]

    func _writeMembers(to json: _JSONWriter) {
      json.put("id", id)
      json.putIfPresent("mother_name", motherName)
      json.putIfPresent("bornAt", bornAt)
      json.putIfPresent("cost", cost)
      json.putIfPresent("t", tree)
      json.putRest(additionalProperties, besides: ["id", "mother_name", "bornAt", "cost", "t"])
    }
  }

  enum Tree: _UnionModel {
    case number(Int)
    case list([Tree])
    indirect case litter(Litter)
    case unknown(JSONValue)

    static let _branches = _Branches(
      discriminator: "kind", [.number, .array, .object(required: ["id"]).tagged("litter")])

    init(_branch branch: Int, _ json: _JSONNode) throws {
      switch branch {
      case 0: self = .number(try json.read())
      case 1: self = .list(try json.read())
      case 2: self = .litter(try json.read())
      default: self = .unknown(try json.read())
      }
    }

    func _write(to json: _JSONWriter) {
      switch self {
      case .number(let value): json.write(value)
      case .list(let value): json.write(value)
      case .litter(let value): json.write(value, tag: "litter", at: "kind")
      case .unknown(let value): json.write(value)
      }
    }
  }
}

extension JSONModels.Litter {
  init(_members json: inout _JSONObject) throws {
    id = try json.take("id")
    motherName = try json.takeIfPresent("mother_name")
    bornAt = try json.takeIfPresent("bornAt")
    cost = try json.takeIfPresent("cost")
    tree = try json.takeIfPresent("t")
    additionalProperties = try json.takeRest(besides: ["id", "mother_name", "bornAt", "cost", "t"])
  }
}
