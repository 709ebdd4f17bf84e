import Foundation
import RetrieverTesting

@testable import RetrieverRuntime

/// A cache folder and a clock that outlast the launches of an app.
final class CacheFixture: Sendable {
  let directory = FileManager.default.temporaryDirectory.appendingPathComponent("replies-\(UUID())")
  let clock = TestClock()

  deinit { try? FileManager.default.removeItem(at: directory) }

  var files: [URL] {
    let all = try? FileManager.default.contentsOfDirectory(at: directory, includingPropertiesForKeys: nil)
    return all?.filter { $0.pathExtension == "rrep" } ?? []
  }

  /// Whether any file's name or contents have the text.
  ///
  /// It compares bytes. Read as text, a file's checksum can be an accent that changes the letter before it.
  func hasStored(_ text: String) throws -> Bool {
    try files.contains { try $0.path.contains(text) || Data(contentsOf: $0).range(of: Data(text.utf8)) != nil }
  }

  /// A new client with a new cache. Its transport is offline until replies are queued.
  func launch(
    account: String = "ann", behaviors: [any RequestBehavior] = [], schemes: [_SecurityScheme] = [],
    configure: (inout ClientConfiguration) -> Void = { _ in }
  ) -> PipelineFixture {
    PipelineFixture(behaviors: behaviors, schemes: schemes, clock: clock) { configuration in
      configuration.cache = RetrieverCache(account: account, directory: directory)
      configure(&configuration)
    }
  }
}

extension PipelineFixture {
  /// Queues a reply with a `Cache-Control` header.
  func serve(_ body: String, _ control: String = "max-age=60", _ headers: HTTPHeaders = [:], status: Int = 200) {
    var all = headers
    all["Cache-Control"] = control.isEmpty ? nil : control
    transport.respond(status: status, headers: all, body: body)
  }

  /// The reply's text and source, as in "a cache stale", or the name of the error's kind.
  @discardableResult
  func read(
    _ path: String = "/dogs", _ policy: RetrieverCachePolicy? = nil, headers: HTTPHeaders = [:]
  ) async -> String {
    var options = CallOptions(headers: headers)
    options.cache = policy
    do {
      let reply = try await pipeline.perform(Self.plan(.get, path, options: options))
      return "\(reply.value) \(reply.source)" + (reply.isStale ? " stale" : "")
    } catch {
      return error.kind.description
    }
  }
}
