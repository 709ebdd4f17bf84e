import Foundation
import RetrieverRuntime

/// Events that a test sends one by one. Each call that streams from it gets them all, from the first.
public final class EventFeed<Event: Sendable>: Sendable {
  private struct State {
    var events: [Event] = []
    /// How the feed ended, or nil while it is open.
    var ending: Result<Void, RetrieverError>?
    var closedReaders: Set<UUID> = []
  }

  private let state: Monitor<State> = .init(State())

  /// A feed with no events yet.
  public init() {}

  /// Sends an event, unless the feed has ended.
  public func send(_ event: Event) {
    state.update { state in
      guard state.ending == nil else { return }
      state.events.append(event)
    }
  }

  /// Ends the stream as a server does when it has no more to say.
  public func finish() { end(with: .success(())) }

  /// Ends the stream with a lost connection.
  public func drop() { end(with: .failure(.droppedByMock)) }

  /// A body with one chunk for each event, which waits for the next event until the feed ends.
  func body(_ encode: @escaping @Sendable (Event) throws -> Data) -> ResponseBody {
    let reader = UUID()
    let position = Locked(0)

    return ResponseBody { [state] in
      let index = position.current
      let seen = try await state.wait {
        $0.events.count > index || $0.ending != nil || $0.closedReaders.contains(reader)
      }
      guard index < seen.events.count else {
        try seen.ending?.get()
        return nil
      }

      position.withLock { $0 += 1 }
      return try encode(seen.events[index])
    } close: { [state] in
      state.update { _ = $0.closedReaders.insert(reader) }
    }
  }

  /// Ends the feed, unless it has already ended.
  private func end(with ending: Result<Void, RetrieverError>) {
    state.update { $0.ending = $0.ending ?? ending }
  }
}

extension RetrieverError {
  static var droppedByMock: RetrieverError { RetrieverError(.noConnection, "the mock dropped the connection") }
}
