/// Shows each operation and the Swift method that it became.
struct OperationListing {
  let plan: SDKPlan

  var text: String {
    plan.operations.flatMap { operation in
      operation.calls.map { call in
        "\(operation.source.method) \(operation.source.pathKey)  \(call.function)(\(call.arguments.map { $0.label + ":" }.joined()))\n"
      }
    }.joined()
  }

  /// One entry for each operation, which describes its main method.
  var json: String {
    let entries: [String] = plan.operations.map { operation in
      let arguments: [String] = operation.calls[0].arguments.map { argument in
        guard case .parameter(let parameter) = argument.source else {
          return Self.object(["label": argument.label, "name": "body", "in": "body"])
        }
        return Self.object(["label": argument.label, "name": parameter.name, "in": parameter.place.rawValue])
      }
      let fields: KeyValuePairs<String, String> = [
        "operationId": operation.source.id ?? operation.id, "method": operation.source.method,
        "path": operation.source.pathKey, "function": operation.calls[0].function,
      ]
      return "\n  " + Self.object(fields, more: ", \"arguments\": [\(arguments.joined(separator: ", "))]")
    }
    return "[" + entries.joined(separator: ",") + "\n]\n"
  }

  private static func object(_ fields: KeyValuePairs<String, String>, more: String = "") -> String {
    "{" + fields.map { "\"\($0)\": \($1.jsonQuoted)" }.joined(separator: ", ") + more + "}"
  }
}
