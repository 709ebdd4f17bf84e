// swift-tools-version: 6.1
import PackageDescription

let package = Package(
  name: "Benchmarks",
  platforms: [.macOS(.v13)],
  dependencies: [.package(name: "Retriever", path: "../..")],
  targets: [
    .target(
      name: "BenchmarkAPI", dependencies: [.product(name: "RetrieverRuntime", package: "Retriever")],
      plugins: [.plugin(name: "GenerateSDK", package: "Retriever")]),
    .target(
      name: "AirportAPI", dependencies: [.product(name: "RetrieverRuntime", package: "Retriever")],
      plugins: [.plugin(name: "GenerateSDK", package: "Retriever")]),
    .executableTarget(
      name: "benchmark",
      dependencies: ["AirportAPI", "BenchmarkAPI", .product(name: "RetrieverTesting", package: "Retriever")]),
  ]
)
