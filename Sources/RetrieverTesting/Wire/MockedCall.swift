import Foundation
import RetrieverRuntime

/// Private to generated code: one request type, and how to make it from its arguments.
public final class _MockedCall: Sendable {
  let type: any APIRequest.Type
  /// Reads a reply as the client would.
  let decode: @Sendable (TransportResponse) throws -> any Sendable
  private let blueprintJSON: String
  private let make: @Sendable (_MockArguments) throws -> any APIRequest
  private let parsedBlueprint: Locked<Blueprint?> = .init(nil)

  public init<Request: APIRequest>(_ blueprint: String, make: @escaping @Sendable (_MockArguments) throws -> Request) {
    type = Request.self
    decode = { try Request._decode(_Reply($0, operation: Request.operation.id)) }
    blueprintJSON = blueprint
    self.make = { try make($0) }
  }

  public func sample<Request: APIRequest>() -> Request {
    requireSample {
      guard let request = try sampleRequest() as? Request else { throw MockError("it is of another type") }
      return request
    }
  }

  /// Identifies the request type.
  var key: ObjectIdentifier { ObjectIdentifier(type) }

  /// The call's blueprint. It is parsed when first needed, as a test uses few of a large API's operations.
  var blueprint: Blueprint {
    get throws {
      try parsedBlueprint.withLock { parsed in
        let blueprint = try parsed ?? Blueprint(blueprintJSON)
        parsed = blueprint
        return blueprint
      }
    }
  }

  func sampleRequest() throws -> any APIRequest {
    try request { argument in
      guard let sample = argument.sample else { return nil }
      return .json(try sample.jsonData())
    }
  }

  /// Makes the typed request, asking `value` for each argument in turn.
  func request(reading value: @escaping _MockArguments.Source) throws -> any APIRequest {
    try make(_MockArguments(try blueprint.arguments, value: value))
  }
}

/// Makes a sample, and stops the program with advice if it does not decode.
///
/// The generator fits each sample to its type, but cannot know what a type of the user's own accepts.
func requireSample<Value>(_ make: () throws -> Value) -> Value {
  do {
    return try make()
  } catch {
    preconditionFailure(
      "The sample of \(Value.self) does not decode: \(error). If a type of your own stands in for that schema, "
        + "give the schema an example that the type accepts.")
  }
}
