import Foundation

@testable import RetrieverGenerator
@testable import RetrieverImages
@testable import RetrieverRuntime
@testable import RetrieverTesting

/// Runs the target that `FUZZ_TARGET` names. A trap, a memory error, a hang or a broken precondition is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes: [UInt8] = Array(UnsafeBufferPointer(start: start, count: count))
  switch target {
  case "spec-json": parseSpec(bytes, path: "spec.json")
  case "spec-yaml": parseSpec(bytes, path: "spec.yaml")
  case "reader": readJSON(Data(bytes))
  case "dates": readDates(String(decoding: bytes, as: UTF8.self))
  case "events":
    compareChunkings(of: bytes, ServerSentEventParser(limit: 512))
    compareChunkings(of: bytes, JSONLinesParser(limit: 512))
  case "images": _ = try? EncodedImage(validating: Data(bytes))
  case "http": parseRequests(bytes)
  case "reply-head": parseReplyHead(bytes)
  default: fatalError("there is no fuzz target \(target)")
  }
  return 0
}

private let target: String = ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? ""

private func parseSpec(_ bytes: [UInt8], path: String) {
  let diagnostics: Diagnostics = Diagnostics()
  guard let tree = DocumentParser.parse(bytes, path: path, diagnostics: diagnostics) else {
    return precondition(diagnostics.hasErrors, "a file was refused without a reason")
  }
  if diagnostics.hasErrors { return }
  let again: Node? = DocumentParser.parse(Array(tree.jsonText.utf8), path: "again.json", diagnostics: diagnostics)
  precondition(again?.isEqual(to: tree) == true, "a tree does not survive being written as JSON")
}

private func readJSON(_ data: Data) {
  guard let value = try? JSONValue(jsonData: data) else { return }
  precondition((try? JSONValue(jsonData: value.jsonData())) == value, "a value does not survive a round trip")
  roundTrip([Int64].self, data)
  roundTrip([UInt64].self, data)
  roundTrip([Double].self, data)
  roundTrip([Decimal].self, data)
  roundTrip([UUID].self, data)
  roundTrip([String: Data?].self, data)
}

private func roundTrip<Value: JSONConvertible>(_ type: Value.Type, _ data: Data) {
  guard let value = try? Value(jsonData: data) else { return }
  precondition((try? Value(jsonData: value.jsonData())) == value, "\(type) does not survive a round trip")
}

private func readDates(_ text: String) {
  _ = HTTPDate.parse(text)
  guard let json = try? text.jsonData() else { return }
  roundTrip(CalendarDate.self, json)
  guard let date = try? Date(jsonData: json), let written = try? date.jsonData() else { return }
  precondition((try? Date(jsonData: written)).map { abs($0.timeIntervalSince(date)) <= 1 } == true, "a date moved")
}

private func compareChunkings<Parser: RecordParser>(of bytes: [UInt8], _ fresh: Parser) where Parser.Record: Equatable {
  func records(chunkSize: Int) -> [Parser.Record]? {
    var (parser, found): (Parser, [Parser.Record]) = (fresh, [])
    do {
      for start in stride(from: 0, to: bytes.count, by: chunkSize) {
        parser.append(Data(bytes[start...].prefix(chunkSize)))
        while let record = try parser.next() { found.append(record) }
      }
      return found + (try parser.finish().map { [$0] } ?? [])
    } catch {
      return nil
    }
  }
  precondition(
    records(chunkSize: bytes.count + 1) == records(chunkSize: bytes.count % 7 + 1), "chunking changed the events")
}

private func parseRequests(_ bytes: [UInt8]) {
  var parser: HTTPRequestParser = HTTPRequestParser()
  let chunkSize: Int = bytes.count % 23 + 1
  do {
    for start in stride(from: 0, to: bytes.count, by: chunkSize) {
      parser.append(bytes[start...].prefix(chunkSize))
      while try parser.next() != nil {}
    }
  } catch {}
}

private func parseReplyHead(_ bytes: [UInt8]) {
  var parser: ReplyHeadParser = ReplyHeadParser()
  for line in bytes.split(separator: 0x0A) { _ = try? (line + [0x0A]).withUnsafeBytes { try parser.read($0) } }
  for field in parser.headers {
    _ = URL(received: field.value)
    _ = LinkHeader.next(in: field.value)
  }
}
