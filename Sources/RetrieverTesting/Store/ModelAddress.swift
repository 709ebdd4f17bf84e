import RetrieverRuntime

/// One parent of a collection, such as the seller `hillside`.
struct ParentValue: Sendable {
  let variable: Endpoint.Variable
  let value: JSONValue
}

/// Which model a request means.
struct ModelAddress {
  let key: JSONValue
  /// The paths of the properties that the key may be the value of, the likeliest first.
  let properties: [[String]]
  let parents: [ParentValue]
}
