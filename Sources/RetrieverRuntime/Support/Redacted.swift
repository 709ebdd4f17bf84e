/// Keeps a secret out of `print`, string interpolation and `dump`.
struct Redacted<Value: Sendable>: Sendable, CustomStringConvertible, CustomReflectable {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }

  var description: String { redactionMark }

  var customMirror: Mirror { Mirror(self, children: []) }
}

/// What is shown in place of a secret. It needs no escaping in a URL.
let redactionMark: String = "REDACTED"
