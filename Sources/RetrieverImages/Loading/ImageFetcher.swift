import Foundation
import RetrieverRuntime

/// A file that was fetched, with one decoding of it.
struct FetchedImage: Sendable {
  let data: Data
  var response: ImageResponse
  var cost: Int
  /// When memory stops serving it, or nil if it must not be kept.
  var memoryExpiry: Date?
}

/// Gets one image from the disk or the network, and keeps the disk up to date.
struct ImageFetcher: Sendable {
  let downloader: Downloader
  let disk: DiskCache?
  let settings: ImageSettings
  let clock: any RetrieverClock

  func fetch(_ request: ImageRequest, in session: ImageSession, urgency: Urgency) async throws -> FetchedImage {
    let name: String? = disk == nil ? nil : session.fileName(for: ImageKey(request).identity)
    if let name, let entry = await disk?.entry(named: name) {
      try Task.checkCancellation()
      // An entry that does not decode is a miss, so it must not be revalidated either.
      if let cached = try? decode(entry, at: request.targetSize, from: .disk) {
        if entry.freshness.isFresh(at: clock.now) { return cached }
        return try await revalidate(entry, cached, for: request, named: name, in: session, urgency: urgency)
      }
    }
    let reply: APIResponse<Data> = try await downloader.download(request.url, conditions: [:], urgency: urgency)
    return try await accept(reply, for: request, named: name, in: session)
  }

  /// The same file at another size.
  func resize(_ fetched: FetchedImage, to targetSize: PixelSize?) throws -> FetchedImage {
    let decoded: DecodedImage = try decode(fetched.data, at: targetSize)
    var resized: FetchedImage = fetched
    resized.response = ImageResponse(
      image: decoded.image, source: fetched.response.source, isStale: fetched.response.isStale)
    resized.cost = decoded.cost
    return resized
  }

  private func revalidate(
    _ entry: DiskEntry, _ cached: FetchedImage, for request: ImageRequest, named name: String,
    in session: ImageSession, urgency: Urgency
  ) async throws -> FetchedImage {
    var cached: FetchedImage = cached
    let reply: APIResponse<Data>
    do {
      reply = try await downloader.download(
        request.url, conditions: entry.freshness.conditionalHeaders, urgency: urgency)
    } catch let error as RetrieverError {
      if error.status == 404 || error.status == 410 { await disk?.remove(named: name) }
      let isOffline: Bool = error.kind == .noConnection || (error.kind == .timeout && error.status == nil)
      guard isOffline, settings.servesStaleWhenOffline, !entry.freshness.mustRevalidate else { throw error }
      cached.response = ImageResponse(image: cached.response.image, source: .disk, isStale: true)
      cached.memoryExpiry = memoryExpiry(entry.freshness)
      return cached
    }
    guard reply.status == 304 else { return try await accept(reply, for: request, named: name, in: session) }
    let freshness: Freshness = Freshness(
      reply.headers, at: clock.now, defaultLifetime: settings.defaultLifetime, previous: entry.freshness)
    cached.memoryExpiry = await keep(DiskEntry(data: entry.data, freshness: freshness), reply.headers, name, session)
    return cached
  }

  /// Decodes before it stores, so that nothing is cached that cannot be shown.
  private func accept(
    _ reply: APIResponse<Data>, for request: ImageRequest, named name: String?, in session: ImageSession
  ) async throws -> FetchedImage {
    let entry: DiskEntry = DiskEntry(
      data: reply.value, freshness: Freshness(reply.headers, at: clock.now, defaultLifetime: settings.defaultLifetime))
    do {
      var fetched: FetchedImage = try decode(entry, at: request.targetSize, from: .network)
      fetched.memoryExpiry = await keep(entry, reply.headers, name, session)
      return fetched
    } catch var error {
      error.status = reply.status
      error.headers = reply.headers
      throw error
    }
  }

  /// Stores the entry where the headers allow, and returns until when memory may serve it.
  private func keep(_ entry: DiskEntry, _ headers: HTTPHeaders, _ name: String?, _ session: ImageSession) async -> Date?
  {
    let control: CacheControl = CacheControl(headers)
    if let name, let disk {
      if control.forbidsStoring || (control.isPrivate && session.isAnonymous) {
        await disk.remove(named: name)
      } else {
        await disk.store(entry, named: name, in: session)
      }
    }
    return control.forbidsStoring ? nil : memoryExpiry(entry.freshness)
  }

  private func memoryExpiry(_ freshness: Freshness) -> Date {
    max(freshness.expiry, clock.now + settings.minimumMemoryLifetime.timeInterval)
  }

  private func decode(
    _ entry: DiskEntry, at targetSize: PixelSize?, from source: ImageResponse.Source
  ) throws(RetrieverError) -> FetchedImage {
    let decoded: DecodedImage = try decode(entry.data, at: targetSize)
    return FetchedImage(
      data: entry.data, response: ImageResponse(image: decoded.image, source: source), cost: decoded.cost,
      memoryExpiry: memoryExpiry(entry.freshness))
  }

  private func decode(_ data: Data, at targetSize: PixelSize?) throws(RetrieverError) -> DecodedImage {
    let context: ImageDecodingContext = ImageDecodingContext(
      targetSize: targetSize, maximumPixelCount: settings.maximumPixelCount)
    // ImageIO fills the missing part of a truncated file with grey, so no decoder is trusted to notice.
    if ImageFormat.of(data) != nil { try context.checkLimit(EncodedImage(validating: data).size) }
    do {
      return try settings.decoder.decode(data, context: context)
    } catch {
      throw error as? RetrieverError ?? RetrieverError(.decoding, "the decoder refused the image", underlying: error)
    }
  }
}
