import Foundation

/// What a read is about: its path, and the names of its collection and of the models in its value.
package struct ReadScope: Sendable {
  fileprivate let path: ResourcePath
  fileprivate let topics: [Topic]

  package init<Value>(_ operation: APIOperation, url: URL, value: Value?) {
    self.init(operation, url: url, valueType: Value.self, value: value.map { $0 as Any })
  }

  init(_ operation: APIOperation, url: URL, valueType: Any.Type, value: Any?) {
    path = ResourcePath(url, template: operation.path)

    var models = ModelNames(of: valueType)
    if let value {
      models.addModels(in: value)
    }
    topics = (operation.collections.suffix(1) + models.names).map(Topic.init)
  }
}

/// What a write may change: its paths, and the names of its collections and of the models that it sends and returns.
package struct WriteScope: Codable, Sendable {
  /// The request's path, then those that the reply points to.
  private let paths: [ResourcePath]
  private let topics: [Topic]

  package init(_ operation: APIOperation, _ request: TransportRequest, output: Any.Type, replyHeaders: HTTPHeaders?) {
    let locations = ["Location", "Content-Location"]
      .compactMap { replyHeaders?[$0] }
      .compactMap { URL(received: $0, relativeTo: request.url)?.absoluteURL }
      .filter { $0.hasSameOrigin(as: request.url) }
    paths = [ResourcePath(request.url, template: operation.path)] + locations.map { ResourcePath($0) }

    var models = ModelNames(of: output)
    if let source = request.source, let body = Mirror(reflecting: source).descendant("body") {
      models.add(type(of: body))
    }
    topics = (operation.collections + models.names).map { Topic($0).stem }
  }

  package func affects(_ read: ReadScope) -> Bool {
    if paths.contains(where: read.path.overlaps) {
      return true
    }
    if let target = paths.first, read.path.isOtherItem(than: target) {
      return false
    }
    return topics.contains { topic in read.topics.contains { $0.mentions(topic) } }
  }
}

extension APIOperation {
  /// The fixed segments of the path, but for those of a prefix such as `/api/v1`.
  fileprivate var collections: [String] {
    path.split(separator: "/").map(String.init).filter { segment in
      let isVersion = segment.trimmingPrefix("v").first?.isNumber == true
      return !segment.contains("{") && segment != "api" && !isVersion
    }
  }
}
