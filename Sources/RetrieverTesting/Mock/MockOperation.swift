import Foundation
import RetrieverRuntime

/// One operation of a spec, for tests that cover them all. Each run has a mock and a client of its own.
public struct MockOperation: Sendable, CustomStringConvertible {
  /// How a call reaches the mock.
  public struct Channel: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    public let description: String

    /// With the mock as the client's transport.
    public static let memory: Channel = .init(description: "memory")
    /// Through `SystemTransport` and a loopback port.
    public static let socket: Channel = .init(description: "socket")
    public static let allCases: [Channel] = [memory, socket]
  }

  /// How a call is made.
  public struct Form: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    public let description: String

    /// By awaiting its result.
    public static let async: Form = .init(description: "async")
    /// With a completion handler.
    public static let callback: Form = .init(description: "callback")
    public static let allCases: [Form] = [.async, .callback]
  }

  /// How long a client waits under `Fault.timeout`. It is short, as over a socket the time really passes.
  private static let timeoutUnderSilence: Duration = .milliseconds(250)

  /// The main call, then any for a stream or another kind of body.
  let calls: [_MockedCall]
  let catalog: _MockCatalog

  private var mainCall: _MockedCall { calls[0] }

  /// The `operationId`, or the Swift method's name when the spec has none.
  public var id: String { mainCall.type.operation.id }

  public var description: String { id }

  /// The standard faults that apply to this operation.
  public var faults: [Fault] {
    guard let blueprint = try? mainCall.blueprint else { return [] }
    return Fault.standard.filter { $0.applies(blueprint) }
  }

  /// Sends the sample request, answers with the sample reply, and throws unless the client's result equals it.
  ///
  /// An operation that also streams, or takes another kind of body, is called once in each way.
  public func callWithSamples(over channel: Channel = .memory, form: Form = .async) async throws {
    for call in calls {
      let blueprint = try call.blueprint
      let expected = try await CallResult.reading(call.decode(ResultEncoder(blueprint).sampleResponse()))

      // The reply is made from the typed value, as a stub's is, so that writing is checked along with reading.
      let sampleCall = SampleCall(call: call, catalog: catalog, channel: channel, form: form)
      let received = try await sampleCall.run { _ in .response(try expected.response(for: blueprint)) }
      guard received.isEqual(to: expected) else {
        throw MockError("\(blueprint.function) was answered with \(expected) but returned \(received).")
      }
    }
  }

  /// Sends the sample request into a fault, and returns the client's error, or nil if the call succeeded.
  ///
  /// A stream is read to its end. It throws when the fault does not apply, or the mock could not answer.
  public func error(under fault: Fault, over channel: Channel = .memory, form: Form = .async) async throws
    -> RetrieverError?
  {
    var sampleCall = SampleCall(call: mainCall, catalog: catalog, channel: channel, form: form)
    if fault == .timeout {
      sampleCall.timeout = Self.timeoutUnderSilence
    }

    do {
      _ = try await sampleCall.run(answering: fault.outcome)
      return nil
    } catch let error as RetrieverError {
      return error
    }
  }
}
