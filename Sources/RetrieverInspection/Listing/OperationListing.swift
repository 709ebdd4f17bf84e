import RetrieverGenerator

/// Shows each operation and the Swift method that it became.
struct OperationListing {
  let operations: [OperationModel]

  /// A line for each method.
  var text: String {
    var text = ""
    for operation in operations {
      for call in operation.calls {
        let labels = call.arguments.map { $0.label + ":" }.joined()
        text += "\(operation.method) \(operation.pathKey)  \(operation.memberPath(of: call))(\(labels))\n"
      }
    }
    return text
  }

  /// An entry for each operation, which describes its main method.
  var json: String {
    let entries = operations.map { "\n  " + entry(for: $0) }
    return "[" + entries.joined(separator: ",") + "\n]\n"
  }

  private func entry(for operation: OperationModel) -> String {
    let call = operation.calls[0]
    return object([
      "operationId": (operation.declaredID ?? operation.id).jsonQuoted,
      "method": operation.method.jsonQuoted,
      "path": operation.pathKey.jsonQuoted,
      "function": operation.memberPath(of: call).jsonQuoted,
      "arguments": "[\(call.arguments.map(entry).commaSeparated)]",
    ])
  }

  private func entry(for argument: Argument) -> String {
    var name = "body"
    var place = "body"
    if case .parameter(let parameter) = argument.destination {
      name = parameter.name
      place = parameter.place.rawValue
    }
    return object(["label": argument.label.jsonQuoted, "name": name.jsonQuoted, "in": place.jsonQuoted])
  }

  /// The values are JSON already.
  private func object(_ members: KeyValuePairs<String, String>) -> String {
    "{" + members.map { "\"\($0)\": \($1)" }.commaSeparated + "}"
  }
}
