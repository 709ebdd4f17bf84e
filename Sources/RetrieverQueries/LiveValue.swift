import Foundation

/// A query or a list, for naming either to a store. Do not conform your own types to it.
public protocol LiveValue: Identifiable<ObjectIdentifier>, Sendable {}

/// An edit that a query or a list shows while a write is under way. Make one with their `change` method.
public struct OptimisticChange: Sendable {
  /// Starts showing the edit, for the write with this ID.
  let begin: @MainActor (UUID) -> Void

  init<Value>(of loader: QueryLoader<Value>, _ edit: @escaping @MainActor (inout Value) -> Void) {
    begin = { loader.addEdit(for: $0, edit) }
  }
}
