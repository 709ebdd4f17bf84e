import Observation

/// One property of an observable object. Setting it to an equal value notifies nobody.
///
/// The `@Observable` macro would make its class need iOS 17. This uses Observation where it exists.
@MainActor
final class Tracked<Value> {
  private var stored: Value
  private let signal: (any ChangeSignal)?

  init(_ value: Value) {
    stored = value
    if #available(iOS 17, macOS 14, tvOS 17, watchOS 10, *) {
      signal = ObservationSignal()
    } else {
      signal = nil
    }
  }

  var value: Value {
    signal?.noteRead()
    return stored
  }

  /// Returns whether the value changed.
  func set(_ value: Value, comparingWith isSame: (Value, Value) -> Bool) -> Bool {
    guard !isSame(stored, value) else { return false }

    if let signal {
      signal.announce { stored = value }
    } else {
      stored = value
    }
    return true
  }
}

private protocol ChangeSignal {
  func noteRead()
  func announce(_ change: () -> Void)
}

@available(iOS 17, macOS 14, tvOS 17, watchOS 10, *)
private final class ObservationSignal: ChangeSignal, Observable {
  private let registrar: ObservationRegistrar = .init()

  func noteRead() { registrar.access(self, keyPath: \.self) }

  func announce(_ change: () -> Void) { registrar.withMutation(of: self, keyPath: \.self, change) }
}
