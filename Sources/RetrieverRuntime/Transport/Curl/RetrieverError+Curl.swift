#if os(Linux)
  import Foundation
  import FoundationNetworking

  extension RetrieverError {
    static var outOfMemory: RetrieverError { RetrieverError(.other, "there is no memory for another request") }

    /// Goes by way of `URLError`, so that a failure reads the same on every platform.
    init(curlCode: Int32, message: String, afterResponse: Bool) {
      let code: URLError.Code =
        switch curlCode {
        case 1: .unsupportedURL
        case 3: .badURL
        case 5, 6: .cannotFindHost
        case 7: .cannotConnectToHost
        case 28: .timedOut
        case 61: .cannotDecodeContentData
        case 0, 18, 26, 42, 52, 55: .networkConnectionLost
        default: .unknown
        }
      let error: URLError = URLError(code, userInfo: [NSLocalizedDescriptionKey: message])
      self.init(sessionError: error, afterResponse: afterResponse)
    }
  }
#endif
