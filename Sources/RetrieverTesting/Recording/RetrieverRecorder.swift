import Foundation
import RetrieverRuntime

/// A behavior that records calls, to be written as a HAR 1.2 file without credentials.
///
/// List it last, to record requests as they go out. It keeps every body in memory until it is released, also across
/// a reset of the client.
public final class RetrieverRecorder: RequestBehavior {
  /// One attempt, with its secrets still in it.
  private struct Attempt {
    let pathTemplate: String
    let request: TransportRequest
    var entry: ArchiveEntry
    /// Whether it belongs in the file. It does not while it is under way, once cancelled, or once it was retried.
    var isWritten: Bool = false
    var hasSucceeded: Bool = false
  }

  private let hidden: FieldNames
  private let kept: FieldNames
  private let attempts: Locked<[Attempt]> = .init([])
  /// For each call, the index of its latest attempt.
  private let latestAttempts: Locked<[CallContext.ID: Int]> = .init([:])

  /// Creates a recorder with no calls.
  ///
  /// - Parameters:
  ///   - hiding: Names of further headers, parameters and JSON keys whose values are hidden, at any depth.
  ///   - keeping: Names that only look like a credential's, and whose values are kept.
  public init(hiding: [String] = [], keeping: [String] = []) {
    hidden = FieldNames(hiding)
    kept = FieldNames(keeping)
  }

  /// Writes the calls so far in the order in which they were sent, each with its last attempt. It replaces the file.
  public func write(to file: URL) throws {
    // Hiding recurses once for each level of a body.
    let bytes = onLargeStack { Result { try ArchiveWriter.bytes(of: self.redactedArchive()) } }
    try bytes.get().write(to: file, options: .atomic)
  }

  public func intercept(_ request: TransportRequest, call: CallContext, next: @escaping Next) async throws
    -> TransportResponse
  {
    let index = begin(request, call: call)
    do {
      var response = try await next(request)
      finish(index, with: response, call: call)
      if response.body.data == nil {
        response.body = copying(response.body, to: index)
      }
      return response
    } catch {
      fail(index, with: error)
      throw error
    }
  }

  /// Reads the body of a download, which went to its file before any behavior saw the reply.
  public func afterSuccess(_ response: APIResponse<any Sendable>, call: CallContext) {
    guard call.isStreaming, let file = response.value as? URL, file.isFileURL else { return }
    guard let index = latestAttempts.withLock({ $0[call.id] }) else { return }

    let body = try? Data(contentsOf: file)
    attempts.withLock { $0[index].entry.reply.body = body }
  }

  private func redactedArchive() throws -> Archive {
    let all = attempts.current
    let standIns = StandIns()
    func redacted(_ attempt: Attempt) throws -> ArchiveEntry {
      let names = SecretNames(hidden: hidden, kept: kept, request: attempt.request)
      let redactor = EntryRedactor(names: names, standIns: standIns)
      return try redactor.redacting(attempt.entry, pathTemplate: attempt.pathTemplate)
    }

    // The first pass only learns the secrets, since one may appear in an earlier call than the one that names it.
    for attempt in all {
      _ = try redacted(attempt)
      for segment in attempt.pathTemplate.split(separator: "/") {
        standIns.note(name: String(segment))
      }
    }
    standIns.spareNames()

    return Archive(entries: try all.filter(\.isWritten).map(redacted), hiddenNames: hidden)
  }

  /// Adds an attempt, which takes the place of the call's last one if that failed, and returns its index.
  private func begin(_ request: TransportRequest, call: CallContext) -> Int {
    // A compressed body cannot be searched for secrets.
    let isCompressed = request.headers["Content-Encoding"] != nil
    let sent = ArchiveEntry.Message(headers: request.headers, body: isCompressed ? nil : Self.bytes(of: request.body))
    var entry = ArchiveEntry(method: request.method, url: request.url, request: sent)
    entry.start = call.clock.now
    entry.operation = call.operation.id

    let index: Int = attempts.withLock { attempts in
      attempts.append(Attempt(pathTemplate: call.operation.path, request: request, entry: entry))
      return attempts.count - 1
    }
    if let previous = latestAttempts.withLock({ $0.updateValue(index, forKey: call.id) }) {
      attempts.withLock { attempts in
        let hasSucceeded = attempts[previous].hasSucceeded
        attempts[previous].isWritten = hasSucceeded
      }
    }
    return index
  }

  private func finish(_ index: Int, with response: TransportResponse, call: CallContext) {
    attempts.withLock { attempts in
      attempts[index].isWritten = true
      attempts[index].hasSucceeded = response.isSuccess
      attempts[index].entry.status = response.status
      attempts[index].entry.reply = ArchiveEntry.Message(headers: response.headers, body: response.body.data ?? Data())
      attempts[index].entry.seconds = attempts[index].entry.start.map(call.clock.now.timeIntervalSince) ?? 0
    }
  }

  /// Records why an attempt or its stream ended. Being cancelled says nothing about the server.
  private func fail(_ index: Int, with error: any Error) {
    let kind = RetrieverError(wrapping: error).kind
    guard kind != .cancelled, !Task.isCancelled else { return }

    attempts.withLock { attempts in
      attempts[index].isWritten = true
      attempts[index].entry.failure = kind.description
    }
  }

  /// The same stream, with each chunk added to the attempt as it is read.
  private func copying(_ body: ResponseBody, to index: Int) -> ResponseBody {
    let chunks = Locked(body.makeAsyncIterator())
    return ResponseBody { [self] in
      var iterator = chunks.current
      do {
        guard let chunk = try await iterator.next() else { return nil }
        attempts.withLock { $0[index].entry.reply.body?.append(chunk) }
        return chunk
      } catch {
        fail(index, with: error)
        throw error
      }
    } close: {
      body.close()
    }
  }

  /// Nil for a body that cannot be read, or only once, as from a pipe.
  private static func bytes(of body: TransportBody?) -> Data? {
    guard let body else { return Data() }
    guard body.isReplayable else { return nil }

    var bytes = Data()
    do {
      try body.forEachChunk { bytes += $0 }
      return bytes
    } catch {
      return nil
    }
  }
}
