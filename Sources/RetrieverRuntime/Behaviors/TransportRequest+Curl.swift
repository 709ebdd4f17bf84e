import Foundation

extension TransportRequest {
  /// A command for a POSIX shell that sends this request.
  ///
  /// - Parameters:
  ///   - revealsSecrets: By default, credentials in the URL and the headers are redacted.
  ///   - includesBody: True by default. A body is never redacted.
  public func curlCommand(revealsSecrets: Bool = false, includesBody: Bool = true) -> String {
    var words: [String] = ["curl", "--globoff"]
    if method == .head {
      words.append("--head")
    } else if method != .get || body != nil {
      words += ["-X", Self.quoted(method.rawValue)]
    }
    words.append(Self.quoted(revealsSecrets ? url.absoluteString : redactedURL))
    for (name, value) in revealsSecrets ? headers : redacting(headers) {
      // To curl, a name and a colon alone mean that the header is left out.
      words += ["-H", Self.quoted(value.isEmpty ? name + ";" : name + ": " + value)]
    }
    guard includesBody, let body else { return words.joined(separator: " ") }
    if headers["Content-Type"] == nil { words += ["-H", "'Content-Type:'"] }
    if let text = body.data.flatMap(Self.argument) {
      words += ["--data-raw", Self.quoted(text)]
    } else {
      words = ["{"] + body.segments.map(Self.printing) + ["}", "|"] + words + ["--data-binary", "@-"]
    }
    return words.joined(separator: " ")
  }

  private static func quoted(_ text: String) -> String {
    // By scalar, since a quote followed by a combining mark is one `Character`.
    "'" + text.unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }

  /// Nil for bytes that are too many for an argument, or that a terminal would not pass on as they are.
  private static func argument(_ data: Data) -> String? {
    guard data.count <= 64 << 10, data.allSatisfy({ ($0 >= 0x20 && $0 != 0x7F) || $0 == 0x0A }) else { return nil }
    let text: String = String(decoding: data, as: UTF8.self)
    return text.utf8.elementsEqual(data) ? text : nil
  }

  private static func printing(_ segment: TransportBody.Segment) -> String {
    switch segment {
    case .file(let file): "cat \(quoted(file.path));"
    case .data(let data): "printf -- '\(data.map(printfEscaped).joined())';"
    }
  }

  private static func printfEscaped(_ byte: UInt8) -> String {
    if byte >= 0x20, byte < 0x7F, !#"'%\"#.utf8.contains(byte) { return String(Unicode.Scalar(byte)) }
    return "\\\(byte >> 6)\((byte >> 3) & 7)\(byte & 7)"
  }
}
