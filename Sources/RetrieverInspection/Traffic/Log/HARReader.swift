import Foundation
import RetrieverGenerator

/// Reads a HAR file as browsers and proxies write it, which is with fewer fields than the format requires.
///
/// The spec's own parser does not serve, since it refuses a whole file for one string that is not Unicode, and tools
/// write such strings for binary uploads.
enum HARReader {
  /// The `log.creator` of the files that the recorder writes.
  private static let ownCreator: (name: String, version: String) = ("Retriever", "1")

  /// The entries that are requests to a host. No message quotes the file, as it may hold credentials.
  static func entries(in bytes: [UInt8]) throws(TrafficError) -> [TrafficEntry] {
    let file = try file(from: bytes)
    if let creator = file.log.creator?.value, creator.name == ownCreator.name, creator.version != ownCreator.version {
      throw TrafficError(
        "its log.creator.version is not \(ownCreator.version), so a later release of Retriever wrote it")
    }

    var entries: [TrafficEntry] = []
    for (index, written) in file.log.entries.enumerated() {
      guard let entry = written.value.flatMap({ entry(from: $0, number: index + 1) }) else {
        throw TrafficError("entry \(index + 1) has no request with a method and a URL")
      }
      entries.append(entry)
    }
    return entries.filter { !$0.address.host.isEmpty }
  }

  private static func file(from bytes: [UInt8]) throws(TrafficError) -> File {
    guard bytes.count <= Generator.largestFileSize else {
      throw TrafficError("it is too large; export only the API's host")
    }

    do {
      return try JSONDecoder().decode(File.self, from: Data(bytes))
    } catch DecodingError.dataCorrupted {
      throw TrafficError("it is not JSON\(placeOfFault(in: bytes)); export the traffic as HAR again")
    } catch {
      throw TrafficError("it has no log.entries, so it is not a HAR file")
    }
  }

  /// Foundation's errors have a place on some systems only, so the spec's parser is asked.
  private static func placeOfFault(in bytes: [UInt8]) -> String {
    do {
      _ = try DocumentParser.parseJSON(bytes)
      return ""
    } catch {
      return (error as? Diagnostic).map { " at line \($0.location.line), column \($0.location.column)" } ?? ""
    }
  }

  private static func entry(from written: Entry, number: Int) -> TrafficEntry? {
    let request = written.request
    guard let method = request.method?.value, let url = request.url?.value else { return nil }

    // Tools write the status of a request that failed as 0 or -1, or leave out the response.
    let response = written.response?.value
    let status = response?.status?.value?.code ?? 0
    return TrafficEntry(
      number: number, method: method.uppercased(), address: Address(url: url), accept: request.header("accept"),
      request: body(of: request), status: status > 0 ? status : nil, reply: body(of: response))
  }

  private static func body(of message: Message?) -> TrafficEntry.Body {
    let content = message?.content?.value ?? message?.postData?.value
    let mediaType = message?.header("content-type") ?? content?.mimeType?.value ?? ""

    guard let text = content?.text?.value, !text.isEmpty else {
      // For a body that they no longer have, browsers may write no text and a size of 0.
      let sentLength = content?.text == nil ? message?.header("content-length").flatMap { Int($0) } : nil
      let size = max(content?.size?.value ?? message?.bodySize?.value ?? 0, sentLength ?? 0)
      let isUnreadable = content?.text != nil && content?.text?.value == nil
      // Firefox writes a comment in place of a body that it did not keep.
      let hasComment = content?.comment?.value?.isEmpty == false
      let isLeftOut = size > 0 || hasComment || isUnreadable || content?.isLeftOut?.value == true
      return TrafficEntry.Body(mediaType: mediaType, bytes: isLeftOut ? nil : Data())
    }

    let isBase64 = (content?.encoding ?? content?.requestEncoding)?.value?.lowercased() == "base64"
    let bytes = isBase64 ? Data(anyBase64: text) : Data(text.utf8)
    return TrafficEntry.Body(mediaType: mediaType, bytes: bytes)
  }
}

// MARK: The file's own shape

extension HARReader {
  /// A value that is nil where the file has something else than HAR asks for.
  private struct Lenient<Value: Decodable>: Decodable {
    let value: Value?

    init(from decoder: any Decoder) {
      value = try? Value(from: decoder)
    }
  }

  private struct File: Decodable {
    let log: Log
  }

  private struct Log: Decodable {
    let creator: Lenient<Creator>?
    let entries: [Lenient<Entry>]
  }

  private struct Creator: Decodable {
    let name: String
    let version: String
  }

  /// A number, which some tools put in quotes.
  private struct Status: Decodable {
    let code: Int?

    init(from decoder: any Decoder) throws {
      code = try (try? Int(from: decoder)) ?? Int(String(from: decoder))
    }
  }

  private struct Entry: Decodable {
    let request: Message
    let response: Lenient<Message>?
  }

  /// A request or a response.
  private struct Message: Decodable {
    let method: Lenient<String>?
    let url: Lenient<String>?
    let status: Lenient<Status>?
    let headers: Lenient<[Header]>?
    let bodySize: Lenient<Int>?
    let postData: Lenient<Payload>?
    let content: Lenient<Payload>?

    func header(_ lowercaseName: String) -> String? {
      headers?.value?.first { $0.name?.value?.lowercased() == lowercaseName }?.value?.value
    }
  }

  private struct Header: Decodable {
    let name: Lenient<String>?
    let value: Lenient<String>?
  }

  private struct Payload: Decodable {
    enum CodingKeys: String, CodingKey {
      case mimeType, size, text, encoding, comment
      case requestEncoding = "_encoding"
      case isLeftOut = "_isLeftOut"
    }

    let mimeType: Lenient<String>?
    let size: Lenient<Int>?
    let text: Lenient<String>?
    let encoding: Lenient<String>?
    let comment: Lenient<String>?
    let requestEncoding: Lenient<String>?
    let isLeftOut: Lenient<Bool>?
  }
}
