import RetrieverRuntime

/// Remembers the one load that each view waits for. All clients share it, since a reused view may change client too.
@MainActor
enum ViewLoads {
  typealias Outcome = ImageService.Outcome

  private struct Pending {
    weak var view: (any ImageDisplaying)?
    let number: Int
    let task: CallTask
  }

  private static var pending: [ObjectIdentifier: Pending] = [:]
  private static var lastNumber: Int = 0

  static func isLoading(_ view: any ImageDisplaying) -> Bool { pending[ObjectIdentifier(view)] != nil }

  static func show(_ image: PlatformImage?, on view: any ImageDisplaying) {
    pending.removeValue(forKey: ObjectIdentifier(view))?.task.cancel()
    view.displayImage(image)
  }

  /// - Parameter start: Starts a load that calls back later, on the main queue.
  static func load(
    into view: any ImageDisplaying, placeholder: PlatformImage?, completion: (@MainActor (Outcome) -> Void)?,
    start: (@escaping @Sendable (Outcome) -> Void) -> CallTask
  ) {
    lastNumber += 1
    let number: Int = lastNumber
    let id: ObjectIdentifier = ObjectIdentifier(view)
    let task: CallTask = start { outcome in
      MainActor.assumeIsolated {
        let reported: Outcome = finish(number, of: id, with: outcome)
        completion?(reported)
      }
    }
    // Cancelled after the new load has started, so that setting the same URL again keeps its download.
    pending.updateValue(Pending(view: view, number: number, task: task), forKey: id)?.task.cancel()
    view.displayImage(placeholder)
  }

  /// Cancelling cannot recall a result that is already on the queue, so the number decides.
  private static func finish(_ number: Int, of id: ObjectIdentifier, with outcome: Outcome) -> Outcome {
    guard pending[id]?.number == number else { return SharedLoads.cancellation }
    let view: (any ImageDisplaying)? = pending.removeValue(forKey: id)?.view
    if case .success(let response) = outcome { view?.displayImage(response.image) }
    return outcome
  }
}
