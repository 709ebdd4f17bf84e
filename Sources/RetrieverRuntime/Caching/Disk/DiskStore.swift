import Foundation

/// Keeps a cache's entries on disk, within a size. Whatever goes wrong here is a miss, never an error.
///
/// File work runs on the store's own queues, to keep it off the threads that tasks share.
package final class DiskStore: Sendable {
  private let folder: CacheFolder
  private let format: CacheFormat
  private let clock: any RetrieverClock
  private let reads: DispatchQueue = .init(label: "Retriever.DiskStore.reads")
  /// Runs writes and removals in order. Reads do not queue here, since a write may wait for another process or evict
  /// many files.
  private let writes: DispatchQueue = .init(label: "Retriever.DiskStore.writes")

  /// - Parameters:
  ///   - directory: A folder that no store of another format uses, since a folder records only one size.
  ///   - limit: The most bytes to keep.
  package init(directory: URL, format: CacheFormat, limit: Int, clock: any RetrieverClock) {
    folder = CacheFolder(directory: directory, fileExtension: format.fileExtension, limit: limit)
    self.format = format
    self.clock = clock
  }

  /// The entry, or nil if it is missing, damaged or of another version.
  package func entry(named name: String) async -> CacheEntry? {
    let file = await run(on: reads) { [folder, clock] in folder.read(name, at: clock.now) }
    guard let file else { return nil }
    return try? format.decode(file, named: name)
  }

  /// Writes an entry in place of any other of that name.
  ///
  /// - Parameters:
  ///   - name: The file's name without its extension, so it must be safe in a path.
  ///   - isStillWanted: Asked just before the write, in turn with removals. That lets a cache write nothing after a
  ///     sign-out has removed its files.
  package func store(_ entry: CacheEntry, named name: String, if isStillWanted: @escaping @Sendable () -> Bool) async {
    let file = format.encode(entry, named: name)
    await run(on: writes) { [folder, clock] in
      guard isStillWanted() else { return }
      _ = try? folder.write(file, named: name, at: clock.now)
    }
  }

  /// Like `store`, but the old entry goes even if the new one cannot be written. With nil, it only goes.
  func replace(named name: String, with entry: CacheEntry?, if isStillWanted: @escaping @Sendable () -> Bool) async {
    let file = entry.map { format.encode($0, named: name) }
    await run(on: writes) { [folder, clock] in
      guard isStillWanted() else { return }

      let isWritten = file.flatMap { try? folder.write($0, named: name, at: clock.now) } ?? false
      if !isWritten {
        folder.remove(name)
      }
    }
  }

  package func remove(named name: String) async {
    await run(on: writes) { [folder] in folder.remove(name) }
  }

  package func removeAll(withPrefix prefix: String) async {
    await run(on: writes) { [folder] in folder.removeAll(withPrefix: prefix) }
  }

  private func run<Value: Sendable>(on queue: DispatchQueue, _ work: @escaping @Sendable () -> Value) async -> Value {
    await withCheckedContinuation { continuation in
      queue.async { continuation.resume(returning: work()) }
    }
  }
}
