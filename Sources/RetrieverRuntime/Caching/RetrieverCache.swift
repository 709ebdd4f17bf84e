import Foundation

/// Keeps one account's replies in memory and on disk, as a private cache by RFC 9111.
///
/// Set it as a configuration's `cache`. Resetting the client deletes the account's replies, and this cache then leaves
/// the disk alone, since it cannot know who signs in next. Make a new cache for each sign-in.
public final class RetrieverCache: Sendable {
  /// A folder named for the app, inside the user's caches.
  public static let defaultDirectory: URL? = URL.appCaches?.appendingPathComponent("RetrieverReplies")

  let replies: ReplyStore
  /// The keys of the replies that are being renewed in the background.
  let renewals: Monitor<Set<ReplyKey>> = .init([])

  /// Creates a cache, which has what earlier launches stored for the account.
  ///
  /// - Parameters:
  ///   - account: Names whoever the client's credentials stand for. It must not be a credential itself.
  ///   - directory: A folder for caches of this kind alone, which accounts may share. Nil keeps nothing on disk.
  ///   - memoryLimit: The most bytes to keep in memory. The default is 8 MiB.
  ///   - diskLimit: The most bytes to keep in the folder. The default is 50 MiB.
  public init(
    account: String,
    directory: URL? = RetrieverCache.defaultDirectory,
    memoryLimit: Int = 8 * 1024 * 1024,
    diskLimit: Int = 50 * 1024 * 1024
  ) {
    let disk = directory.map { AccountFiles(account: account, directory: $0, limit: diskLimit) }
    replies = ReplyStore(disk: disk, memoryLimit: memoryLimit)
  }
}

extension RetrieverCache: CallCache {
  func answer(_ call: Call, in pipeline: CallPipeline) async -> Call.Outcome {
    if let request = CacheableRequest(call) {
      return await CachedRead(call: call, request: request, cache: self, pipeline: pipeline).outcome()
    }
    guard !call.plan.operation.method.isSafe else { return await pipeline.run(call) }

    var plan = call.plan
    let exchange = plan.recordExchanges()
    let outcome = await pipeline.run(Call(call, adjustedTo: plan))
    if let last = exchange.current, let record = WriteRecord(last, of: call.plan) {
      await replies.record(record)
    }
    return outcome
  }

  func reset() async { await replies.reset() }
}

extension URL {
  /// The app's own folder inside the user's caches.
  package static var appCaches: URL? {
    let appName = Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName
    return FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first?.appendingPathComponent(appName)
  }
}
