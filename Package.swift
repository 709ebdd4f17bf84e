// swift-tools-version: 6.1
import PackageDescription

let package: Package = Package(
  name: "Retriever",
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [.library(name: "RetrieverRuntime", targets: ["RetrieverRuntime"])],
  targets: [.target(name: "RetrieverRuntime")]
)
