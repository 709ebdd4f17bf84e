import DogPatchAPI
import RetrieverQueries

/// What a screen of one seller's dogs shows and does.
@MainActor
struct ListingsModel {
  /// Loads a page at a time. Offline, it shows the pages in the client's cache.
  let dogs: LiveList<Dog>
  private let store: QueryStore

  init(store: QueryStore, sellerID: String) {
    self.store = store
    dogs = store.list(Requests.GetSellerDogs(sellerID: sellerID))
  }

  /// Shows the new name at once, and the old one again if the server refuses it.
  func rename(_ dog: Dog, to name: String) async throws {
    let request = Requests.UpdateDog(id: dog.id, body: DogChange(name: name))
    try await store.send(request, showing: [dogs.change(dog.id) { $0.name = name }])
  }
}
