import RetrieverRuntime

/// Answers one request for a collection's list: it filters the models, and sends the page that was asked for.
struct ListServer {
  /// The parameters that the reply does not follow.
  private(set) var ignoredParameters: Set<String>

  private let request: CollectionRequest
  private let store: ModelStore
  private let listPlace: Blueprint.ModelPlace
  private let paging: ListPaging
  /// The models that pass the filters.
  private let entries: [ModelStore.Entry]
  private var start: PageStart

  init(_ request: CollectionRequest, store: ModelStore) throws {
    guard let listPlace = request.route.endpoint.listPlace(of: store.shape.name) else {
      throw MockError("The reply of \(request.received.blueprint.function) holds no list for `keep` to fill.")
    }
    let paging = ListPaging(request, shape: store.shape, itemsPath: listPlace.path)
    let filters = request.parameters.filter { $0.key != paging.rule.positionName && $0.key != paging.sizeName }
    let filter = ListFilter(store.entries(under: request.parents), parameters: filters, shape: store.shape)

    self.request = request
    self.store = store
    self.listPlace = listPlace
    self.paging = paging
    entries = filter.entries
    ignoredParameters = filter.ignoredParameters
    start = PageStart(request.received.wire, paging: paging.rule)

    if firstIndex == nil {
      ignoredParameters.insert(paging.rule.positionName)
      start = .first
    }
  }

  func response() throws -> TransportResponse {
    let summary = summary()
    let writer = PageWriter(received: request.received, paging: paging.rule, itemsPath: listPlace.path)
    var items = entries[summary.items].map { store.shape.withoutWriteOnly($0.model) }

    let endpoint = request.route.endpoint
    if listPlace.typeName != store.shape.name, let sample = endpoint.sampleModel(at: listPlace) {
      let page = endpoint.blueprint.sample ?? .null
      let view = ModelView(sample: sample, shape: store.shape) { item in
        writer.isReadable(page.setting([item], at: listPlace.path[...]))
      }
      items = items.map(view.showing)
    }
    return try writer.response(items: items, summary: summary)
  }

  private var size: Int { paging.size ?? max(entries.count, 1) }

  private func summary() -> PageSummary {
    let first = firstIndex ?? 0
    let end = first + min(size, entries.count - first)
    var pageIndex = first / size
    if case .page(let index) = start {
      pageIndex = index
    }

    return PageSummary(
      firstNumber: paging.rule.firstNumber, pageIndex: pageIndex, pageCount: max(entries.count - 1, 0) / size + 1,
      pageSize: size, items: first..<end, total: entries.count,
      nextPlace: end < entries.count ? entries[end].place : nil,
      previousPlace: first > 0 ? entries[max(first - size, 0)].place : nil)
  }

  /// The index of the page's first entry, or nil if the request names no place in this list.
  private var firstIndex: Int? {
    switch start {
    case .first:
      return 0
    case .offset(let offset):
      return min(offset, entries.count)
    case .page(let index):
      guard index >= 0 else { return nil }
      return index > entries.count / size ? entries.count : index * size
    case .place(let place):
      return index(from: place)
    case .cursor(let cursor):
      return PageCursor.place(of: cursor, among: 0..<store.nextPlace).map(index(from:))
    case .afterID(let identifier, let key):
      return store.place(ofID: identifier, key: key, under: request.parents).map { index(from: $0 + 1) }
    }
  }

  private func index(from place: Int) -> Int { entries.firstIndex { $0.place >= place } ?? entries.count }
}
