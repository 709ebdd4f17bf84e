import SoakAPI

extension SoakClient {
  /// A signed-in client that retries quickly, and soon gives up on a silent server.
  init(server: URL, cache: RetrieverCache? = nil) {
    let retry = RetryPolicy(initialDelay: .milliseconds(2))
    var configuration = ClientConfiguration(responseQueue: nil, retry: retry, timeout: .seconds(1))
    configuration.cache = cache

    let credentials = Credentials(bearer: .refreshing { UUID().uuidString })
    self.init(baseURL: server, credentials: credentials, configuration: configuration)
  }
}
