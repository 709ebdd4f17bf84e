import DogPatchAPI

@main
@MainActor
enum Demo {
  static func main() async {
    let words: [String] = Array(CommandLine.arguments.dropFirst())
    let baseURL: URL? = words.count == 2 && words[0] == "--base-url" ? URL(string: words[1]) : nil
    guard words.isEmpty || baseURL?.host != nil else {
      print("usage: dogpatch [--base-url http://HOST:PORT]")
      exit(words == ["--help"] ? 0 : 2)
    }
    do {
      exit(try await run(at: baseURL) ? 0 : 1)
    } catch {
      print("error: \(error)")
      exit(1)
    }
  }

  private static func run(at baseURL: URL?) async throws -> Bool {
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("dogpatch-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    if let baseURL {
      // Someone else's server is only read from.
      let tour: Tour = Tour(client: DogPatchClient(baseURL: baseURL), folder: folder)
      guard let dogs = await tour.listDogs() else { return false }
      try await tour.showPictures(of: dogs)
      return true
    }
    let server: EmbeddedServer = try EmbeddedServer()
    defer { withExtendedLifetime(server) {} }
    let client: DogPatchClient = DogPatchClient(
      baseURL: server.url, credentials: .init(bearerAuth: .refreshing { "demo-token" }))
    let tour: Tour = Tour(client: client, folder: folder)
    guard let dogs = await tour.listDogs(), let dog = dogs.first else { return false }
    try await tour.showPictures(of: dogs)
    try await tour.showPaging(seller: dog.sellerID)
    try await tour.showTransfers(of: dog)
    try await tour.showEvents()
    try await tour.showDocumentedFailure()
    return true
  }
}
