import Foundation
import RetrieverRuntime

/// Keeps file work off the threads that tasks share. Whatever goes wrong here is a miss, never an error.
final class DiskCache: Sendable {
  private let folder: CacheFolder
  private let clock: any RetrieverClock
  private let reads: DispatchQueue = DispatchQueue(label: "Retriever.DiskCache.reads")
  /// Apart from `reads`, since a write may wait for another process or evict many files.
  private let writes: DispatchQueue = DispatchQueue(label: "Retriever.DiskCache.writes")

  init(directory: URL, limit: Int, clock: any RetrieverClock) {
    folder = CacheFolder(directory: directory, limit: limit)
    self.clock = clock
  }

  func entry(named name: String) async -> DiskEntry? {
    let file: Data? = await run(on: reads) { [folder, clock] in folder.read(name, at: clock.now) }
    return file.flatMap { try? DiskEntry(decoding: $0, as: name) }
  }

  /// The session is checked in turn with removals, so nothing is written after a sign-out has removed its files.
  func store(_ entry: DiskEntry, named name: String, in session: ImageSession) async {
    let file: Data = entry.encoded(as: name)
    await run(on: writes) { [folder, clock] in
      if !session.hasEnded { try? folder.write(file, named: name, at: clock.now) }
    }
  }

  func remove(named name: String) async {
    await run(on: writes) { [folder] in folder.remove(name) }
  }

  func removeAll(withPrefix prefix: String) async {
    await run(on: writes) { [folder] in folder.removeAll(withPrefix: prefix) }
  }

  private func run<Value: Sendable>(on queue: DispatchQueue, _ work: @escaping @Sendable () -> Value) async -> Value {
    await withCheckedContinuation { continuation in queue.async { continuation.resume(returning: work()) } }
  }
}
