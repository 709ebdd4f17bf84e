/// An operation with its calls and their types chosen, before those types have names.
package struct DraftOperation {
  package let id: String
  package let source: APIOperation
  /// The main call, then one for each further kind of body or reply.
  package var calls: [DraftCall]
  var group: OperationGroup?
  /// The parameters that the client supplies. `source` no longer has them.
  var clientParameters: [DraftClientParameterUse] = []
}

package struct DraftCall {
  var function: String
  var request: TypeID
  /// In call order. The body, if any, comes last.
  package var arguments: [DraftArgument]
  /// The successes. Never empty, and exact statuses come first.
  package var replies: [DraftReply]
  package let accept: String?
  package var failures: [DraftReply]
  package var headers: [DraftHeader]
  var variant: Call.Variant?
  /// Whether this is the streaming call of an operation that offers both kinds of reply. Nil if it offers one.
  var asksForStream: Bool?

  /// The body that stands for those of all the replies. Nil if they differ, or if there is none.
  package var commonPayload: DraftPayload? {
    let payloads = replies.compactMap { $0.payload }
    guard let first = payloads.first else { return nil }
    let areAlike = payloads.allSatisfy { $0.type == first.type && $0.format == first.format }
    return first.format.isStream || areAlike ? first : nil
  }

  func place(_ slot: TypeUse.Slot) -> TypeUse.Place { TypeUse.Place(owner: request, slot: slot) }

  package var alwaysHasPayload: Bool { replies.allSatisfy { $0.payload != nil } }
}

package struct DraftArgument {
  package enum Source {
    case parameter(Parameter)
    case body(DraftPayload, RequestBody)
  }

  package let label: String
  /// Optional when it may be left out.
  package var type: SwiftType
  package var source: Source
}

package struct DraftPayload {
  package let format: Payload.Format
  package var mediaType: String
  package var type: SwiftType
  package let content: Content
  /// Whether it is numbers that may also come as digits in strings.
  var allowsDigits: Bool = false
}

package struct DraftReply {
  package let name: String
  package let source: Response
  /// A code that selects this reply and no other.
  let code: Int
  package var payload: DraftPayload?
}

package struct DraftHeader {
  package let name: String
  package var type: SwiftType
  package let source: Parameter
}
