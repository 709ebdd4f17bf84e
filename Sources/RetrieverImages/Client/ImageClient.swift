import Foundation
import RetrieverRuntime

/// Loads images through a memory cache, a disk cache and the network.
public final class ImageClient: Sendable, ResetObserver {
  /// A client for public images, which calls back on the main queue.
  public static let shared: ImageClient = .init()

  let loads: SharedLoads
  let prefetcher: Prefetcher
  let responseQueue: DispatchQueue?
  private let disk: DiskStore?
  private let pressureMonitor: MemoryPressureMonitor

  /// A client that sends no credentials.
  ///
  /// Name an `account` if the images are private all the same, as behind signed URLs. Callbacks run on `responseQueue`,
  /// or with nil wherever the result arose.
  public convenience init(
    account: String? = nil,
    settings: ImageSettings = ImageSettings(),
    transport: any HTTPTransport = SystemTransport(),
    responseQueue: DispatchQueue? = .main,
    retry: RetryPolicy = RetryPolicy(),
    clock: any RetrieverClock = SystemClock()
  ) {
    let configuration = ClientConfiguration(
      transport: transport, responseQueue: responseQueue, retry: retry, clock: clock)
    self.init(server: nil, configuration: configuration, account: account, settings: settings)
  }

  /// A client for images behind an API's login. The API's credentials, headers and behaviors apply only to the scheme,
  /// host and port of its environment's base URL. What `with` added to a copy of the client does not apply.
  /// Resetting the API's client resets this one too.
  ///
  /// `account` is a lasting identifier of the signed-in user, not a token. With nil, nothing goes to disk.
  public convenience init(client: some APIClient, account: String?, settings: ImageSettings = ImageSettings()) {
    let pipeline = client._core.pipeline
    let server = LoginServer(pipeline, schemeNames: client._core.schemeNames)
    self.init(server: server, configuration: pipeline.configuration, account: account, settings: settings)
    pipeline.add(self)
  }

  /// A client for a server whose login is in the configuration's headers or behaviors. Those apply only to the
  /// scheme, host and port of `baseURL`.
  ///
  /// `account` is a lasting identifier of the signed-in user, not a token. With nil, nothing goes to disk.
  public convenience init(
    baseURL: URL, configuration: ClientConfiguration, account: String?, settings: ImageSettings = ImageSettings()
  ) {
    let server = LoginServer(CallPipeline(baseURL: baseURL, configuration: configuration), schemeNames: [])
    self.init(server: server, configuration: configuration, account: account, settings: settings)
  }

  private init(server: LoginServer?, configuration: ClientConfiguration, account: String?, settings: ImageSettings) {
    let clock = configuration.clock
    let memory = MemoryCache(limit: settings.memoryLimit)
    disk = settings.directory.map { DiskStore(directory: $0, format: .images, limit: settings.diskLimit, clock: clock) }

    let downloader = Downloader(server: server, configuration: configuration, settings: settings)
    let fetcher = ImageFetcher(downloader: downloader, disk: disk, settings: settings, clock: clock)
    loads = SharedLoads(fetcher: fetcher, memory: memory, session: ImageSession(account: account, server: server))
    prefetcher = Prefetcher(loads: loads)

    responseQueue = configuration.responseQueue
    pressureMonitor = MemoryPressureMonitor(center: settings.notificationCenter) { memory.removeAll() }
  }

  /// Whose images these are. Each account sees only what was loaded under its own name.
  ///
  /// Setting another one cancels every load and empties the memory cache. The earlier account's files stay on disk.
  public var account: String? {
    get { loads.session.account }
    set {
      guard newValue != account else { return }
      switchSession(to: newValue)
    }
  }

  /// Signs out: cancels every load, removes the current account's images from memory and disk, and forgets the account.
  public func reset() async {
    let ended = switchSession(to: nil)
    if let prefix = ended.filePrefix {
      await disk?.removeAll(withPrefix: prefix)
    }
  }

  /// Removes one image, in every size, from memory and disk.
  public func removeImage(for request: ImageRequest) async {
    let identity = ImageKey(request).identity
    if let name = loads.session.fileName(for: identity) {
      await disk?.remove(named: name)
    }
    loads.memory.remove(identity)
  }

  /// Empties the memory cache. On Apple platforms, memory pressure does this by itself.
  public func removeImagesFromMemory() {
    loads.memory.removeAll()
  }

  /// Stops all prefetching.
  public func stopPrefetching() {
    prefetcher.stop { _ in true }
  }

  /// Stops everything that loads for the current account, and returns the session that ended.
  @discardableResult
  private func switchSession(to account: String?) -> ImageSession {
    stopPrefetching()
    return loads.switchSession(to: account)
  }
}
