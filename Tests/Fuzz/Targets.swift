import Foundation

@testable import RetrieverGenerator
@testable import RetrieverImages
@testable import RetrieverInspection
@testable import RetrieverRuntime
@testable import RetrieverTesting

/// Runs the target that `FUZZ_TARGET` names. A trap, a memory error, a hang or a broken precondition is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))

  switch target {
  case "spec-json": parseSpec(bytes, path: "spec.json")
  case "spec-yaml": parseSpec(bytes, path: "spec.yaml")
  case "reader": readJSON(Data(bytes))
  case "tolerant": decodeTolerantly(Data(bytes))
  case "dates": readDates(String(decoding: bytes, as: UTF8.self))
  case "events":
    compareChunkings(of: bytes, ServerSentEventParser(limit: recordLimit))
    compareChunkings(of: bytes, JSONLinesParser(limit: recordLimit))
  case "images": _ = try? EncodedImage(validating: Data(bytes))
  case "http": parseRequests(bytes)
  case "reply-head": parseReplyHead(bytes)
  case "stored-reply": readCacheFile(bytes)
  case "har-replay": readRecording(Data(bytes))
  case "har-check": readTraffic(bytes)
  default: fatalError("there is no fuzz target \(target)")
  }
  return 0
}

/// Small, so that short inputs reach the limit.
private let recordLimit: Int = 512
private let target: String = ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? ""

private func parseSpec(_ bytes: [UInt8], path: String) {
  let diagnostics = Diagnostics()
  guard let tree = DocumentParser.parse(bytes, path: path, diagnostics: diagnostics) else {
    return precondition(diagnostics.hasErrors, "a file was refused without a reason")
  }
  guard !diagnostics.hasErrors else { return }

  let again = DocumentParser.parse(Array(tree.jsonText.utf8), path: "again.json", diagnostics: diagnostics)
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
  guard let again = try? Date(jsonData: written) else { preconditionFailure("a written date cannot be read") }
  precondition(abs(again.timeIntervalSince(date)) <= 1, "a date moved by more than a second")
}

private func compareChunkings<Parser: RecordParser>(of bytes: [UInt8], _ fresh: Parser) where Parser.Record: Equatable {
  func records(chunkSize: Int) -> [Parser.Record]? {
    var parser = fresh
    var found: [Parser.Record] = []
    do {
      for start in stride(from: 0, to: bytes.count, by: chunkSize) {
        parser.append(Data(bytes[start...].prefix(chunkSize)))
        while let record = try parser.next() {
          found.append(record)
        }
      }
      if let last = try parser.finish() {
        found.append(last)
      }
      return found
    } catch {
      return nil
    }
  }

  let whole = records(chunkSize: bytes.count + 1)
  let chunked = records(chunkSize: chunkSize(for: bytes, atMost: 7))
  precondition(whole == chunked, "chunking changed the events")
}

/// A size that follows from the input's length, so that the fuzzer varies it and a finding can be repeated.
private func chunkSize(for bytes: [UInt8], atMost limit: Int) -> Int {
  bytes.count % limit + 1
}

private func parseRequests(_ bytes: [UInt8]) {
  var parser = HTTPRequestParser()
  let size = chunkSize(for: bytes, atMost: 23)
  do {
    for start in stride(from: 0, to: bytes.count, by: size) {
      parser.append(bytes[start...].prefix(size))
      while try parser.next() != nil {}
    }
  } catch {
    // Refusing a malformed request is no finding.
  }
}

private func parseReplyHead(_ bytes: [UInt8]) {
  var parser = ReplyHeadParser()
  let newline = UInt8(ascii: "\n")
  for line in bytes.split(separator: newline) {
    _ = try? (line + [newline]).withUnsafeBytes { try parser.read($0) }
  }

  for field in parser.headers {
    _ = URL(received: field.value)
    _ = LinkHeader.next(in: field.value)
  }
}

/// Reads the bytes as a file of the reply cache, and as the payload of one, whose length a mutation need not keep.
private func readCacheFile(_ bytes: [UInt8]) {
  readCacheEntry(CacheEntry(payload: Data(bytes), freshness: Freshness(date: .distantPast, lifetime: 0)))

  // The fuzzer would never hit on the checksum.
  var file = bytes
  file.append(bigEndian: CRC32.checksum(bytes[...]))
  if let entry = try? AccountFiles.format.decode(Data(file), named: "a") {
    readCacheEntry(entry)
  }
}

/// Uses an entry as a log of writes and as a reply, in the ways that a call would.
private func readCacheEntry(_ entry: CacheEntry) {
  if let log = try? JSONDecoder().decode(WriteLog.self, from: entry.payload) {
    let operation = APIOperation("getDog", .get, "/dogs/{id}")
    _ = log.verdict(since: UUID()) { ReadScope(operation, url: URL(fileURLWithPath: "/dogs/1"), value: "") }
  }

  guard let reply = try? AccountFiles.reply(in: entry) else { return }
  let now = Date(timeIntervalSinceReferenceDate: 0)
  _ = reply.response(at: now)
  _ = reply.freshness.isUsable(at: now, graceSeconds: CacheControl(reply.headers)["stale-if-error"] ?? "")
  _ = Freshness(reply.response(updatedBy: [:]).headers, at: now, defaultLifetime: .zero)

  guard let again = try? AccountFiles.reply(in: AccountFiles.entry(for: reply)) else {
    preconditionFailure("a stored reply cannot be read")
  }
  let isSame = again.status == reply.status && again.headers == reply.headers && again.body == reply.body
  precondition(isSame, "a reply does not survive being stored")
}

/// Also hides the secrets of what it has read, and writes that as the recorder would.
private func readRecording(_ data: Data) {
  guard var archive = try? ArchiveReader.archive(from: data) else { return }

  let standIns = StandIns()
  archive.entries = archive.entries.compactMap { entry in
    let names = SecretNames(hidden: archive.hiddenNames, kept: FieldNames([]), request: entry.transportRequest)
    return try? EntryRedactor(names: names, standIns: standIns).redacting(entry, pathTemplate: "/{token}")
  }
  let again = try? ArchiveReader.archive(from: ArchiveWriter.bytes(of: archive))
  precondition(again != nil, "a written recording cannot be read")
}

private func readTraffic(_ bytes: [UInt8]) {
  for entry in (try? HARReader.entries(in: bytes)) ?? [] {
    for body in [entry.request, entry.reply] {
      _ = WireJSON.parse(WireJSON.text(of: body.bytes ?? Data(), mediaType: body.mediaType))
    }
  }
}
