import Foundation
import RetrieverRuntime

/// What a reply's `Cache-Control` and `Vary` headers say.
struct CacheControl {
  private let directives: [(name: String, value: String)]
  private let varyingHeaders: [String]

  init(_ headers: HTTPHeaders) {
    directives = Self.items(headers["Cache-Control"]).map { item in
      let name: Substring = item.prefix { $0 != "=" }
      return (String(name), item.dropFirst(name.count + 1).filter { $0 != "\"" })
    }
    varyingHeaders = Self.items(headers["Vary"])
  }

  var isEmpty: Bool { directives.isEmpty }

  /// The directive's value, which is empty if it takes none, or nil if the directive is absent.
  subscript(name: String) -> String? { directives.first { $0.name == name }?.value }

  var forbidsStoring: Bool { self["no-store"] != nil || varyingHeaders.contains("*") }

  /// Whether the reply is meant for one user.
  var isPrivate: Bool {
    self["private"] != nil || varyingHeaders.contains("authorization") || varyingHeaders.contains("cookie")
  }

  private static func items(_ list: String?) -> [String] {
    (list ?? "").lowercased().split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }
}
