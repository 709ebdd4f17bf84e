import Foundation

extension RetrieverError {
  /// Nil unless `error` comes from the URL loading system.
  init?(urlError error: any Error) {
    guard let code = (error as? URLError)?.code else { return nil }
    switch code {
    case .cancelled: self = .cancelled
    case .timedOut: self.init(.timeout, "the server did not answer in time", underlying: error)
    default: self.init(.noConnection, "the connection failed with URL error \(code.rawValue)", underlying: error)
    }
  }
}
