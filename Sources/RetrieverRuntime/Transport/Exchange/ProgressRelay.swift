import Foundation

/// Runs an upload's progress callback on a queue of its own, so that a slow one holds up no transfer.
///
/// Steps that are overtaken while the callback runs are skipped. The latest never is.
final class ProgressRelay: Sendable {
  private struct State {
    var undelivered: TransferProgress?
    var isDelivering: Bool = false
  }

  private let callback: @Sendable (TransferProgress) -> Void
  private let queue: DispatchQueue = .init(label: "Retriever upload progress")
  private let state: Monitor<State> = .init(State())

  init(to callback: @escaping @Sendable (TransferProgress) -> Void) {
    self.callback = callback
  }

  /// Returns at once.
  func report(_ progress: TransferProgress) {
    let wasDelivering = state.update { state in
      state.undelivered = progress
      return exchange(&state.isDelivering, with: true)
    }
    if !wasDelivering {
      queue.async { self.deliver() }
    }
  }

  /// Waits until the callback has seen the latest step. If the task is cancelled, that step is dropped instead.
  func catchUp() async {
    do {
      try await state.wait { !$0.isDelivering }
    } catch {
      state.update { $0.undelivered = nil }
    }
  }

  private func deliver() {
    while let progress = takeUndelivered() {
      callback(progress)
    }
  }

  private func takeUndelivered() -> TransferProgress? {
    state.update { state in
      state.isDelivering = state.undelivered != nil
      return state.undelivered.take()
    }
  }
}
