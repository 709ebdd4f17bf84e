import Foundation

/// A plan that knows the type of its call's value.
package struct CallPlan<Value: Sendable>: Sendable {
  var untyped: UntypedCallPlan

  package init(
    operation: APIOperation,
    options: CallOptions,
    encode: @escaping @Sendable (URL) throws -> TransportRequest,
    decode: @escaping @Sendable (TransportResponse) throws -> Value
  ) {
    untyped = UntypedCallPlan(
      operation: operation, sharing: Indirect(wrappedValue: options), encode: encode, decode: decode)
  }

  /// The plan's `valueType` must be `Value`.
  init(_ untyped: UntypedCallPlan) {
    self.untyped = untyped
  }

  package var delivery: BodyDelivery {
    get { untyped.delivery }
    set { untyped.delivery = newValue }
  }

  package var baseURL: URL? {
    get { untyped.baseURL }
    set { untyped.baseURL = newValue }
  }

  package var acceptedStatuses: Set<Int> {
    get { untyped.acceptedStatuses }
    set { untyped.acceptedStatuses = newValue }
  }

  /// Gives a call's value its type back. That cannot fail, since every value comes from the plan's own `decode`.
  static func typed(_ value: any Sendable) -> Value { value as! Value }
}
