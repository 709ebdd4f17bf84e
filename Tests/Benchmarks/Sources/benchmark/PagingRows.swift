import BenchmarkAPI

/// A listing that links its pages as GitHub does, with as many items to a page. Every page has the same items.
struct LinkedListing: HTTPTransport {
  static let baseURL: String = "https://api.kennels.test/v1"
  static let itemsPerPage: Int = 30
  static let pageCount: Int = 500

  let data: Data
  /// By the text of their URLs, so that answering costs next to nothing.
  private var replies: [String: TransportResponse] = [:]

  init() {
    var workloads = Workloads()
    let items = (0..<Self.itemsPerPage).map { _ in workloads.breeder() }
    data = Data("[\(items.joined(separator: ","))]".utf8)

    for page in 1...Self.pageCount {
      let headers: HTTPHeaders = ["Content-Type": "application/json", "Link": Self.links(from: page)]
      replies[Self.address(of: page)] = TransportResponse(status: 200, headers: headers, body: ResponseBody(data))
    }
  }

  func send(_ request: TransportRequest) -> TransportResponse {
    replies[request.url.absoluteString] ?? TransportResponse(status: 404)
  }

  private static func address(of page: Int) -> String { "\(baseURL)/breeders?page=\(page)" }

  private static func links(from page: Int) -> String {
    let targets: KeyValuePairs<String, Int> = ["prev": page - 1, "next": page + 1, "last": pageCount, "first": 1]
    let existing = targets.filter { (1...pageCount).contains($0.value) }
    return existing.map { "<\(address(of: $0.value))>; rel=\"\($0.key)\"" }.joined(separator: ", ")
  }
}

func runPagingRow() async throws {
  let listing = LinkedListing()
  let client = BenchmarkClient(
    baseURL: try url(LinkedListing.baseURL), configuration: ClientConfiguration(transport: listing))
  let pages = client.pages(of: Requests.ListBreeders(page: 1))

  let expected = Array(repeating: try await client.listBreeders(page: 1), count: LinkedListing.pageCount)
  let found = try await pages.reduce(into: []) { $0.append($1) }
  try check(found == expected, "paging gives the pages of the plain calls")

  let race = try await Race(units: LinkedListing.pageCount) {
    for page in 1...LinkedListing.pageCount {
      _ = try await client.listBreeders(page: page)
    }
  } retriever: {
    for try await _ in pages {}
  }
  race.report("a page of \(LinkedListing.itemsPerPage) objects by `Link`, against the plain call", .time(atMost: 1.2))
}
