import Foundation
import RetrieverRuntime

extension APIMock {
  /// Answers from a HAR file each call that no stub, fault or kept collection answers.
  ///
  /// It takes the place of any earlier recording.
  ///
  /// - Parameters:
  ///   - file: A recording by ``RetrieverRecorder``, a browser or a proxy.
  ///   - host: The host whose entries are the API's, with or without a port. By default it is one of the spec's
  ///     servers, or else the host with the most calls of the spec's operations.
  public func replay(contentsOf file: URL, host: String? = nil) throws {
    let replay = try Replay(contentsOf: file, host: host, catalog: _core.catalog)
    _core.state.update { $0.replayedReply = QueuedReply(answer: { try replay.outcome(of: $0) }) }
  }
}
