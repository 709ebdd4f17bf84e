import Foundation
import RetrieverRuntime

extension APIMock {
  /// Answers from a HAR file each call that no stub, fault or kept collection answers.
  ///
  /// It takes the place of any earlier recording.
  ///
  /// - Parameters:
  ///   - file: A recording by ``RetrieverRecorder``, a browser or a proxy.
  ///   - host: The host whose entries are the API's, with or without a port. <doc:Recording> tells how one is
  ///     chosen by default.
  public func replay(contentsOf file: URL, host: String? = nil) throws {
    let replay = try Replay(contentsOf: file, host: host, catalog: _core.catalog)
    _core.state.update { $0.replayedReply = QueuedReply(answer: { try replay.outcome(of: $0) }) }
  }
}
