import Foundation
import RetrieverRuntime

/// Shows a state to observers, property by property, and to loops as a whole.
@MainActor
final class StatePublisher<Value: Sendable> {
  let value: Tracked<Value?> = .init(nil)
  let error: Tracked<RetrieverError?> = .init(nil)
  let isLoading: Tracked<Bool> = .init(false)
  let isStale: Tracked<Bool> = .init(false)
  let hasMore: Tracked<Bool> = .init(false)

  private var state: QueryState<Value> = .init()
  private let loops: Locked<[UUID: AsyncStream<QueryState<Value>>.Continuation]> = .init([:])

  func publish(_ new: QueryState<Value>) {
    state = new
    let changes = [
      value.set(new.value, comparingWith: Self.isSameValue),
      error.set(new.error, comparingWith: Self.isSameError),
      isLoading.set(new.isLoading, comparingWith: ==),
      isStale.set(new.isStale, comparingWith: ==),
      hasMore.set(new.hasMore, comparingWith: ==),
    ]
    guard changes.contains(true) else { return }

    for loop in loops.current.values {
      loop.yield(new)
    }
  }

  /// The current state and each later one. A slow loop skips to the latest.
  ///
  /// - Parameter owner: Is kept alive until the loop ends.
  func states(keeping owner: some Sendable) -> AsyncStream<QueryState<Value>> {
    let (stream, loop) = AsyncStream<QueryState<Value>>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let id = UUID()
    loops.withLock { $0[id] = loop }
    loop.onTermination = { [loops] _ in
      withExtendedLifetime(owner) { _ = loops.withLock { $0.removeValue(forKey: id) } }
    }
    loop.yield(state)
    return stream
  }

  /// A value that cannot be compared counts as changed.
  private static func isSameValue(_ old: Value?, _ new: Value?) -> Bool {
    guard let old, let new else { return old == nil && new == nil }
    return (old as? any Equatable)?.equals(new) ?? false
  }

  private static func isSameError(_ old: RetrieverError?, _ new: RetrieverError?) -> Bool {
    old?.description == new?.description && old?.body == new?.body
  }
}

extension Equatable {
  fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}
