#if os(Linux)
  import Foundation

  /// Turns the header lines and the body bytes that libcurl receives into a reply on a channel.
  final class CurlReply {
    private(set) var head: ReplyHeadParser = .init()
    private let channel: ReplyChannel
    private var decoder: ContentDecoder?

    init(channel: ReplyChannel) {
      self.channel = channel
    }

    /// Returns whether the transfer may go on.
    func receiveHeaderLine(_ line: UnsafeRawBufferPointer) -> Bool {
      do throws(RetrieverError) {
        let endsHead = try head.read(line)
        if endsHead {
          let headers = head.headers
          decoder = ContentDecoder(headers: headers)
          channel.receive(status: head.status, headers: headers)
        }
        return true
      } catch {
        channel.finish(.failure(error))
        return false
      }
    }

    /// Returns whether the transfer may go on.
    func receiveBody(_ bytes: UnsafeRawBufferPointer) -> Bool {
      guard let decoder else {
        channel.receive(Data(bytes))
        return true
      }

      do throws(RetrieverError) {
        try decoder.decode(bytes) { piece in
          channel.receive(Data(piece))
          return channel.isOpen
        }
        return true
      } catch {
        channel.finish(.failure(error))
        return false
      }
    }

    /// Ends a reply whose framing says that it is whole.
    func finish() {
      if decoder?.isMidway == true {
        channel.finish(.failure(RetrieverError(.decoding, "the reply's compressed body is cut short")))
      } else {
        channel.finish(.success(()))
      }
    }
  }
#endif
