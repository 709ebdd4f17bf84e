import Foundation
import RetrieverRuntime

/// Reads the parts of a `multipart/form-data` body.
enum MultipartReader {
  static func pairs(in body: Data, contentType: String) throws -> WirePairs {
    guard let boundary = parameter("boundary", in: contentType) else {
      throw MockError("its Content-Type names no boundary")
    }

    // The line break before a boundary belongs to it, and the first boundary may lack one.
    let whole = Data("\r\n".utf8) + body
    let delimiter = Data("\r\n--\(boundary)".utf8)

    var parts: [WirePairs.Pair] = []
    var start = whole.range(of: delimiter)?.upperBound
    while let partStart = start, let next = whole.range(of: delimiter, in: partStart..<whole.endIndex) {
      parts.append(try pair(from: whole.subdata(in: partStart..<next.lowerBound), bodyType: contentType))
      start = next.upperBound
    }

    guard let start, whole[start...].starts(with: "--".utf8) else { throw MockError("it lacks its closing boundary") }
    return WirePairs(pairs: parts) { $0 }
  }

  private static func pair(from part: Data, bodyType: String) throws -> WirePairs.Pair {
    let blankLine = part.range(of: Data("\r\n\r\n".utf8)) ?? part.endIndex..<part.endIndex
    let headers = readHeaders(part[..<blankLine.lowerBound])
    let content = part[blankLine.upperBound...]

    let disposition = headers["Content-Disposition"] ?? ""
    guard let name = parameter("name", in: disposition) else { throw MockError("one of its parts has no name") }
    let filename = parameter("filename", in: disposition)

    let ownType = headers["Content-Type"] ?? ""
    let charset = Charset(of: parameter("charset", in: ownType) == nil ? bodyType : ownType)

    return WirePairs.Pair(
      name: name,
      raw: (try? charset?.text(from: content)) ?? String(decoding: content, as: UTF8.self),
      file: .file(content, filename: filename, contentType: headers["Content-Type"]),
      hasFilename: filename != nil)
  }

  static func readHeaders(_ bytes: Data) -> HTTPHeaders {
    var headers = HTTPHeaders()
    for line in String(decoding: bytes, as: UTF8.self).components(separatedBy: "\r\n") {
      let (name, value) = line.halves(at: ":")
      headers.add(name, value.trimmingCharacters(in: .whitespaces))
    }
    return headers
  }

  /// The value of `name=value` or `name="value"` in a header.
  static func parameter(_ name: String, in header: String) -> String? {
    let parameters = unquotedFields(of: header).map { $0.halves(at: "=") }
    let value = parameters.first { $0.before.lowercased() == name }?.after

    // Forms send a quotation mark in a name as its percent escape.
    return value?.replacingOccurrences(of: "%22", with: "\"")
  }

  /// Splits a header at the semicolons that are outside quotation marks, and removes the quoting.
  private static func unquotedFields(of header: String) -> [String] {
    var fields = [""]
    var isQuoted = false
    var isEscaped = false

    for scalar in header.unicodeScalars {
      switch scalar {
      case "\\" where isQuoted && !isEscaped:
        isEscaped = true
        continue
      case "\"" where !isEscaped: isQuoted.toggle()
      case ";" where !isQuoted: fields.append("")
      case " " where !isQuoted: break
      default: fields[fields.count - 1].unicodeScalars.append(scalar)
      }
      isEscaped = false
    }
    return fields
  }
}
