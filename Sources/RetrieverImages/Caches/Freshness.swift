import Foundation
import RetrieverRuntime

/// How long a reply may be used, and how to ask whether it has changed, as a private cache reads RFC 9111.
struct Freshness: Equatable, Sendable {
  /// The longest span that a header can state. RFC 9111 caps larger ones near here.
  private static let longestSpan: Int = Int(Int32.max)

  /// When the server made or last confirmed the reply, by our clock.
  var date: Date
  /// For how many seconds after `date` the reply needs no request.
  var lifetime: Int
  var mustRevalidate: Bool = false
  var entityTag: String?
  var lastModified: String?

  var expiry: Date { date + TimeInterval(lifetime) }

  /// A reply from the future means that the clock was set back, so its age is unknown.
  func isFresh(at now: Date) -> Bool { date <= now && now < expiry }

  var conditionalHeaders: HTTPHeaders {
    var headers: HTTPHeaders = HTTPHeaders()
    headers["If-None-Match"] = entityTag
    headers["If-Modified-Since"] = lastModified
    return headers
  }
}

extension Freshness {
  /// - Parameter previous: For a 304, what was stored. It stands wherever the headers are silent.
  init(_ headers: HTTPHeaders, at now: Date, defaultLifetime: Duration, previous: Freshness? = nil) {
    let control: CacheControl = CacheControl(headers)
    let serverDate: Date = headers["Date"].flatMap { HTTPDate.parse($0) } ?? now
    // Whole seconds are what the disk keeps.
    date =
      Date(timeIntervalSince1970: now.timeIntervalSince1970.rounded(.down)) - TimeInterval(Self.span(headers["Age"]))
    entityTag = Self.validator(headers["ETag"]) ?? previous?.entityTag
    lastModified = Self.validator(headers["Last-Modified"]) ?? previous?.lastModified
    mustRevalidate =
      control.isEmpty
      ? previous?.mustRevalidate ?? false : control["no-cache"] != nil || control["must-revalidate"] != nil
    if control["no-cache"] != nil {
      lifetime = 0
    } else if let maximumAge = control["max-age"] {
      lifetime = Self.span(maximumAge)
    } else if let expires = headers["Expires"] {
      lifetime = Self.span(HTTPDate.parse(expires)?.timeIntervalSince(serverDate) ?? 0)
    } else if let previous {
      lifetime = previous.lifetime
    } else {
      // The RFC's suggestion: what has not changed for long is likely to stay for a tenth as long again.
      let unchanged: TimeInterval? = lastModified.flatMap { HTTPDate.parse($0) }.map(serverDate.timeIntervalSince)
      lifetime = Self.span(min((unchanged ?? .infinity) / 10, defaultLifetime.timeInterval))
    }
  }

  private static func span(_ text: String?) -> Int {
    guard let text, text.utf8.allSatisfy({ $0 >= 0x30 && $0 <= 0x39 }) else { return 0 }
    return span(Double(text) ?? 0)
  }

  private static func span(_ seconds: TimeInterval) -> Int {
    seconds < TimeInterval(longestSpan) ? Int(max(seconds, 0)) : longestSpan
  }

  /// One that could not be sent back would fail every later load.
  private static func validator(_ text: String?) -> String? {
    guard let text, (1...1024).contains(text.utf8.count), text.utf8.allSatisfy({ $0 >= 0x20 }) else { return nil }
    return text
  }
}
