import RetrieverRuntime

extension CacheFormat {
  /// The files of the image cache. An entry's payload is the image as it was downloaded, and nothing else.
  static let images: CacheFormat = .init(fileExtension: "rimg", signature: "RIMG", version: 1)
}
