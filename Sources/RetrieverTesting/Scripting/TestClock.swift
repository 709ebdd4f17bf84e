import Foundation
import RetrieverRuntime

/// A clock that moves only when the test says so.
public final class TestClock: RetrieverClock {
  /// The end of one sleep.
  private struct Alarm {
    let time: Duration
    let ring: SharedResult<Void> = .init()
  }

  private struct State {
    var elapsed: Duration = .zero
    var sleeps: [Duration] = []
    /// The alarm of each sleep that is under way, by its index in `sleeps`.
    var alarms: [Int: Alarm] = [:]
  }

  private let start: Date
  private let advancesAutomatically: Bool
  private let state: Monitor<State> = .init(State())

  /// - Parameters:
  ///   - now: The time to start at. The default is the start of 2001 in UTC.
  ///   - advancesAutomatically: Makes each sleep move the clock and return at once, so that a deadline also passes at
  ///     once. By default, a sleep waits for `advance(by:)`.
  public init(now: Date = Date(timeIntervalSinceReferenceDate: 0), advancesAutomatically: Bool = false) {
    start = now
    self.advancesAutomatically = advancesAutomatically
  }

  public var now: Date { start + state.read(\.elapsed).timeInterval }

  /// The length of every sleep that was asked for, in order.
  public var sleeps: [Duration] { state.current.sleeps }

  /// How many tasks are asleep.
  public var sleeperCount: Int { state.read(\.alarms.count) }

  /// Moves the clock and wakes the tasks whose time has come.
  public func advance(by duration: Duration) {
    let due: [Int: Alarm] = state.update { state in
      let elapsed = state.elapsed + duration
      state.elapsed = elapsed

      let due = state.alarms.filter { $0.value.time <= elapsed }
      for index in due.keys {
        state.alarms[index] = nil
      }
      return due
    }

    for alarm in due.values {
      alarm.ring.resolve(.success(()))
    }
  }

  /// Returns once at least `count` tasks are asleep, or the task is cancelled. Call it before `advance(by:)`.
  public func waitForSleepers(_ count: Int = 1) async {
    _ = try? await state.wait { $0.alarms.count >= count }
  }

  public func sleep(for duration: Duration) async throws {
    try Task.checkCancellation()
    let index: Int = state.update { state in
      let index = state.sleeps.count
      state.sleeps.append(duration)
      guard duration > .zero else { return index }

      if advancesAutomatically {
        state.elapsed += duration
      } else {
        state.alarms[index] = Alarm(time: state.elapsed + duration)
      }
      return index
    }

    defer { state.update { $0.alarms[index] = nil } }
    let alarm = state.read { $0.alarms[index] }
    try await alarm?.ring.value
  }
}
