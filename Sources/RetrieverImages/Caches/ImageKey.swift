import Foundation

/// Which file a request is for. Requests with one identity share a download and a disk entry.
enum ImageIdentity: Hashable, Sendable {
  case url(URL)
  case custom(String)

  /// Leaves out the case, which would slow every memory hit to spare a rare collision.
  func hash(into hasher: inout Hasher) {
    switch self {
    case .url(let url): url.hash(into: &hasher)
    case .custom(let key): key.hash(into: &hasher)
    }
  }
}

/// Which decoded image a request is for.
struct ImageKey: Hashable, Sendable {
  let identity: ImageIdentity
  let targetSize: PixelSize?

  init(_ request: ImageRequest) {
    identity = if let key = request.cacheKey { .custom(key) } else { .url(request.url) }
    targetSize = request.targetSize
  }

  func hash(into hasher: inout Hasher) {
    identity.hash(into: &hasher)
    targetSize?.hash(into: &hasher)
  }
}
