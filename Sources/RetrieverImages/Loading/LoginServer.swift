import Foundation
import RetrieverRuntime

/// The one origin that gets a client's credentials, headers and behaviors.
struct LoginServer: Sendable {
  let pipeline: CallPipeline
  /// No spec says what an image needs, so these offer all schemes, then each pair, then each alone. The first that
  /// the user has credentials for is sent.
  let security: [[String]]

  init(_ pipeline: CallPipeline, schemeNames names: [String]) {
    self.pipeline = pipeline
    let pairs: [[String]] = names.indices.flatMap { index in names[(index + 1)...].map { [names[index], $0] } }
    security = (names.count > 2 ? [names] : []) + pairs + names.map { [$0] }
  }

  var baseURL: URL { pipeline.environment.current.baseURL }
}
