import RetrieverRuntime

/// A model that is a JSON object. It spares each model of the tests the lines that open and close the object.
protocol _ObjectModel: APIModel {
  init(_members json: inout _JSONObject) throws
  func _writeMembers(to json: _JSONWriter)
}

extension _ObjectModel {
  init(_json json: _JSONNode) throws {
    var object = try json.object()
    try self.init(_members: &object)
  }

  func _write(to json: _JSONWriter) {
    guard json.openObject() else { return }
    _writeMembers(to: json)
    json.closeObject()
  }
}
