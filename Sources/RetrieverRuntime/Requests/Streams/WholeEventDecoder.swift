import Foundation

/// Reads a server-sent event as a model whose schema describes the whole event: an object of `event`, `data`, `id` and
/// `retry`.
struct WholeEventDecoder {
  /// Whether the schema calls `data` a string, so that it is never read as JSON.
  let dataIsText: Bool
  let decoder: ReplyDecoder

  func decode<Event: JSONConvertible>(_ event: ServerSentEvent) throws -> Event {
    let raw = Data(event.data.utf8)
    let text = try event.data.jsonData()
    let kind = dataIsText ? nil : try? decoder.strict.read(raw, \.kind)
    do {
      return try decoder.strict.decode(object(for: event, data: kind == nil ? text : raw))
    } catch let firstError {
      // An event's fields are all text on the wire, so the schema may well call `id` a number or `data` a string.
      let isContainer = kind == .object || kind == .array
      for data in isContainer ? [raw, text] : [text] {
        do {
          return try decoder.strict.decode(object(for: event, data: data), valuesAreText: true)
        } catch {
          continue
        }
      }

      guard decoder.repairs else { throw firstError }
      return try decoder.decode(object(for: event, data: isContainer ? raw : text), valuesAreText: true)
    }
  }

  /// The data goes in as it came, so that what no model reads is never read.
  private func object(for event: ServerSentEvent, data: Data) throws -> Data {
    var fields: [String: JSONValue] = ["event": .string(event.event ?? "message")]
    fields["id"] = event.id.map(JSONValue.string)
    fields["retry"] = event.retry.map { .number(JSONValue.Number($0)) }

    let fieldsAfterBrace = try fields.jsonData().dropFirst()
    var object = Data(#"{"data":"#.utf8)
    object.append(data)
    object.append(UInt8(ascii: ","))
    object.append(fieldsAfterBrace)
    return object
  }
}
