#if os(Linux)
  import Foundation

  /// Hands out exactly an upload's stated length, even if its file grows meanwhile.
  final class UploadReader {
    var offset: Int64 = 0
    private let upload: Upload
    private let progress: (@Sendable (TransferProgress) -> Void)?
    private var descriptor: Int32 = -1
    private var reported: Int64 = 0

    init(_ upload: Upload, progress: (@Sendable (TransferProgress) -> Void)?) throws(RetrieverError) {
      self.upload = upload
      self.progress = progress
      guard case .file(let file) = upload.source else { return }
      descriptor = open(file.path, O_RDONLY | O_CLOEXEC)
      if descriptor < 0 { throw .unreadable(file) }
    }

    deinit { if descriptor >= 0 { close(descriptor) } }

    /// Nil when the file ends early, since the server would wait for the rest.
    func read(into buffer: UnsafeMutableRawBufferPointer) -> Int? {
      var count: Int = Int(min(Int64(buffer.count), upload.length - offset))
      guard count > 0 else { return 0 }
      switch upload.source {
      case .data(let data): data.dropFirst(Int(offset)).prefix(count).copyBytes(to: buffer)
      case .file: count = pread(descriptor, buffer.baseAddress, count, off_t(offset))
      }
      guard count > 0 else { return nil }
      offset += Int64(count)
      if offset > reported {
        reported = offset
        progress?(TransferProgress(completedBytes: offset, totalBytes: upload.length))
      }
      return count
    }
  }
#endif
