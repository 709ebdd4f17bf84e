// Usage: TransportProbe URL PLAN
//
// PLAN is a `Plan` in JSON. The probe prints libcurl's version, and then a line for each request that it sends.
import CheckSupport
import Foundation
import RetrieverRuntime

/// The transport's settings, and what to do with it. With no settings, the shared transport is used.
struct Plan: Decodable {
  struct Settings: Decodable {
    var root: String?
    var identity: String?
    var password: String?
    var pins: [String]?
    var proxyPort: Int?
    var proxyUser: String?
    var connectionLimit: Int?
  }

  var settings: Settings?
  var steps: [String]
}

func makeTransport(_ given: Plan.Settings?) throws -> SystemTransport {
  guard let given else { return SystemTransport() }

  var settings = SystemTransport.Settings()
  if let root = given.root {
    settings.trustedRoots = [try Data(contentsOf: URL(fileURLWithPath: root))]
  }
  if let identity = given.identity {
    let file = try Data(contentsOf: URL(fileURLWithPath: identity))
    settings.clientCertificate = .init(pkcs12: file, password: given.password ?? "")
  }
  if let pins = given.pins {
    settings.pinnedKeys = [serverURL.host ?? "": pins]
  }
  if let port = given.proxyPort {
    settings.proxy = .http(host: "127.0.0.1", port: port, username: given.proxyUser, password: given.password ?? "")
  }
  settings.connectionLimit = given.connectionLimit ?? settings.connectionLimit
  return try SystemTransport(settings)
}

func request(_ method: String, _ path: String) -> TransportRequest {
  let hasBody = method == "POST" || method == "PUT"
  let body = hasBody ? TransportBody(Data("order".utf8)) : nil
  var request = TransportRequest(
    method: HTTPMethod(rawValue: method), url: serverURL.appendingPathComponent(path), body: body)
  request.timeout = .seconds(20)
  return request
}

/// The status and the body, or the size of a long one, or else the error.
func outcome(of send: () async throws -> TransportResponse) async -> String {
  let longestShown = 100
  do {
    let response = try await send()
    let body = try await response.body.collect(upTo: .max)
    let shown = body.count <= longestShown ? String(decoding: body, as: UTF8.self) : "\(body.count) bytes"
    return "\(response.status) \(shown)"
  } catch let error as RetrieverError {
    return "\(error.kind): \(error.reason)"
  } catch {
    fail("\(error)")
  }
}

func libcurlVersion() -> String {
  guard let address = dlsym(dlopen(nil, RTLD_LAZY), "curl_version") else { fail("libcurl is not loaded") }
  let version = unsafeBitCast(address, to: (@convention(c) () -> UnsafePointer<CChar>).self)
  return String(cString: version())
}

let plan = try JSONDecoder().decode(Plan.self, from: Data(argument(2).utf8))
let transport = try makeTransport(plan.settings)
var unread: TransportResponse?
print(libcurlVersion())

for step in plan.steps {
  let words = step.split(separator: " ").map(String.init)
  switch words[0] {
  case "go-idle":
    // The file tells the server that the last reply has been read. The server removes it once it has hung up.
    try Data().write(to: URL(fileURLWithPath: words[1]))
    while FileManager.default.fileExists(atPath: words[1]) {
      try await Task.sleep(nanoseconds: 10_000_000)
    }
  case "use-up-descriptors":
    while dup(STDOUT_FILENO) >= 0 {}
  case "leave-unread":
    var held = request("GET", words[1])
    held.unreadBytesLimit = Int(words[2])
    unread = try await transport.send(held)
  case "read-unread":
    guard let response = unread else { fail("no reply was left unread") }
    print(await outcome { response })
  default:
    // A method and a path, and perhaps how many such requests to send at once.
    let sent = request(words[0], words[1])
    let count = words.count > 2 ? Int(words[2]) ?? 1 : 1
    await withTaskGroup(of: String.self) { [transport] group in
      for _ in 0..<count {
        group.addTask { await outcome { try await transport.send(sent) } }
      }
      for await line in group {
        print(line)
      }
    }
  }
}
