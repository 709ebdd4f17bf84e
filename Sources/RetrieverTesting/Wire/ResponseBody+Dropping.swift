import Foundation
import RetrieverRuntime

extension ResponseBody {
  /// A body that gives these bytes, if any, and then fails as a lost connection.
  static func dropping(after bytes: Data?) -> ResponseBody {
    let unread = Locked(bytes)
    return ResponseBody(next: {
      guard let chunk = unread.withLock({ $0.take() }) else { throw RetrieverError.droppedByMock }
      return chunk
    })
  }
}
