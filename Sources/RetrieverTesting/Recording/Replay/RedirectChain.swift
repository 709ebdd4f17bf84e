import Foundation
import RetrieverRuntime

/// An entry of a HAR file, and the one that its redirects led to.
struct RedirectChain {
  private static let redirectStatuses: Set<Int> = [301, 302, 303, 307, 308]

  let first: ArchiveEntry
  /// The same as `first` if no redirect was followed.
  let last: ArchiveEntry

  /// Each entry is in one chain. A redirect leads to the next entry for its target that is in no other.
  static func chains(in entries: [ArchiveEntry]) -> [RedirectChain] {
    // A browser may send a preflight request to the target first.
    let possibleTargets = entries.indices.filter { entries[$0].method != .options }
    var waiting = Dictionary(grouping: possibleTargets) { address(of: entries[$0].url) }.mapValues { $0[...] }
    var followed: Set<Int> = []
    var chains: [RedirectChain] = []

    for (index, first) in entries.enumerated() where !followed.contains(index) {
      if first.method != .options {
        _ = waiting[address(of: first.url)]?.popFirst()
      }

      var last = first
      while let url = target(of: last), let next = waiting[address(of: url)]?.popFirst() {
        followed.insert(next)
        last = entries[next]
      }
      chains.append(RedirectChain(first: first, last: last))
    }
    return chains
  }

  /// Retriever's own entries are whole calls, whose redirects have been followed or were not to be.
  private static func target(of entry: ArchiveEntry) -> URL? {
    guard entry.operation == nil, let status = entry.status, redirectStatuses.contains(status) else { return nil }
    return entry.reply.headers["Location"].flatMap { URL(received: $0, relativeTo: entry.url) }
  }

  /// The URL without its fragment, which a redirect may have but a request does not.
  private static func address(of url: URL) -> String { url.absoluteString.halves(at: "#").before }
}
