import Foundation
import RetrieverRuntime

/// Gives each 304 the reply that it confirmed. A browser writes that into the entry, but a proxy never sees it.
enum Revalidations {
  static let ok: Int = 200
  static let notModified: Int = 304

  static func completing(_ entries: [ArchiveEntry]) -> [ArchiveEntry] {
    var completed = entries
    var latestReplies: [URL: ArchiveEntry.Message] = [:]

    for (index, entry) in entries.enumerated() where entry.method == .get {
      let hasBody = entry.reply.body?.isEmpty == false
      if entry.status == ok {
        latestReplies[entry.url] = entry.reply
      } else if entry.status == notModified, !hasBody, let confirmed = latestReplies[entry.url] {
        completed[index].reply = confirmed
      }
    }
    return completed
  }
}
