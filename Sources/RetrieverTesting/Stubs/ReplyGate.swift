import RetrieverRuntime

/// Holds replies back until a test is ready for them, for loading states and races.
public final class ReplyGate: Sendable {
  private let isOpen: Monitor<Bool> = .init(false)

  /// A gate that is shut.
  public init() {}

  /// Lets the replies that are waiting go, and all later ones.
  public func open() { isOpen.update { $0 = true } }

  func wait() async throws { try await isOpen.wait { $0 } }
}
