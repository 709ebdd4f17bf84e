import Foundation

/// The bytes of a request, in memory, in files, or both.
public struct TransportBody: Sendable {
  package enum Segment: Hashable, Sendable {
    case data(Data)
    case file(URL)
  }

  package var segments: [Segment]

  public init(_ data: Data) {
    segments = [.data(data)]
  }

  /// A body that is read from the file while it is sent.
  public init(file: URL) {
    segments = [.file(file)]
  }

  package init(segments: [Segment]) {
    self.segments = segments
  }

  /// The bytes, or nil when some of them are in a file.
  public var data: Data? {
    if segments.count == 1, case .data(let data) = segments[0] { return data }
    var whole: Data = Data()
    for segment in segments {
      guard case .data(let data) = segment else { return nil }
      whole += data
    }
    return whole
  }

  /// Whether the same bytes can be sent again, which is not so for a pipe or a device.
  public var isReplayable: Bool {
    segments.allSatisfy { segment in
      guard case .file(let file) = segment else { return true }
      return (try? file.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
    }
  }

  /// Passes the bytes on in order, without holding more than a small piece of any file.
  public func forEachChunk(_ receive: (Data) throws -> Void) throws {
    for segment in segments {
      switch segment {
      case .data(let data): try receive(data)
      case .file(let file):
        guard let handle = try? FileHandle(forReadingFrom: file) else {
          throw RetrieverError(.invalidRequest, "the file \(file.path) cannot be read")
        }
        defer { try? handle.close() }
        while let chunk = try handle.read(upToCount: 256 << 10), !chunk.isEmpty { try receive(chunk) }
      }
    }
  }
}
