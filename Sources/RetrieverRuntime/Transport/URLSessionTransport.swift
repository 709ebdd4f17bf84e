import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Sends requests through `URLSession`.
public final class URLSessionTransport: HTTPTransport {
  /// The transport that clients use unless they are given another.
  public static let shared: URLSessionTransport = URLSessionTransport()

  public func send(_ request: TransportRequest) async throws -> TransportResponse {
    var urlRequest: URLRequest = URLRequest(url: request.url, timeoutInterval: request.timeout.timeInterval)
    urlRequest.httpMethod = request.method.rawValue
    urlRequest.httpBody = request.body?.data
    for (name, value) in request.headers { urlRequest.addValue(value, forHTTPHeaderField: name) }
    let (data, response): (Data, URLResponse) = try await URLSession.shared.data(for: urlRequest)
    guard let reply = response as? HTTPURLResponse else { throw RetrieverError(.noConnection, "the reply is not HTTP") }
    var headers: HTTPHeaders = HTTPHeaders()
    for (name, value) in reply.allHeaderFields { headers.add("\(name)", "\(value)") }
    return TransportResponse(status: reply.statusCode, headers: headers, body: ResponseBody(data))
  }
}
