// swift-tools-version: 6.1
import PackageDescription

// Only Apple reads the privacy manifest. Elsewhere a resource would just put a folder beside every program.
#if canImport(Darwin)
  let runtime: Target = .target(name: "RetrieverRuntime", resources: [.copy("PrivacyInfo.xcprivacy")])
#else
  let runtime: Target = .target(name: "RetrieverRuntime", exclude: ["PrivacyInfo.xcprivacy"])
#endif

let package = Package(
  name: "Retriever",
  platforms: [.iOS(.v16), .macOS(.v13), .tvOS(.v16), .watchOS(.v9), .macCatalyst(.v16), .visionOS(.v1)],
  products: [
    .plugin(name: "GenerateSDK", targets: ["GenerateSDK"]),
    .plugin(name: "GenerateMocks", targets: ["GenerateMocks"]),
    .plugin(name: "RunRetriever", targets: ["RunRetriever"]),
    .library(name: "RetrieverRuntime", targets: ["RetrieverRuntime"]),
    .library(name: "RetrieverImages", targets: ["RetrieverImages"]),
    .library(name: "RetrieverQueries", targets: ["RetrieverQueries"]),
    .library(name: "RetrieverTesting", targets: ["RetrieverTesting"]),
    .executable(name: "retriever", targets: ["retriever"]),
  ],
  targets: [
    .plugin(name: "GenerateSDK", capability: .buildTool(), dependencies: ["RetrieverBuildTool"]),
    .plugin(name: "GenerateMocks", capability: .buildTool(), dependencies: ["RetrieverBuildTool"]),
    .plugin(
      name: "RunRetriever",
      capability: .command(
        intent: .custom(verb: "retriever", description: "Runs the retriever command"),
        permissions: [.writeToPackageDirectory(reason: "`generate` and `init` write source files")]),
      dependencies: ["retriever"]),

    .executableTarget(name: "retriever", dependencies: ["RetrieverCommands"]),
    .target(
      name: "RetrieverCommands", dependencies: ["RetrieverCommandCore", "RetrieverGenerator", "RetrieverInspection"]),
    .target(name: "RetrieverInspection", dependencies: ["RetrieverGenerator"]),
    // Every user compiles these three, so they hold only what `generate` needs.
    .executableTarget(name: "RetrieverBuildTool", dependencies: ["RetrieverCommandCore"]),
    .target(name: "RetrieverCommandCore", dependencies: ["RetrieverGenerator"]),
    .target(name: "RetrieverGenerator"),

    runtime,
    .target(name: "RetrieverImages", dependencies: ["RetrieverRuntime"]),
    .target(name: "RetrieverQueries", dependencies: ["RetrieverRuntime"]),
    .target(name: "RetrieverTesting", dependencies: ["RetrieverRuntime", "RetrieverImages"]),

    .target(name: "DogPatchAPI", dependencies: ["RetrieverRuntime"], plugins: ["GenerateSDK"]),
    .target(name: "DogPatchMocks", dependencies: ["DogPatchAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .executableTarget(
      name: "dogpatch", dependencies: ["DogPatchAPI", "DogPatchMocks", "RetrieverImages", "RetrieverQueries"]),

    .testTarget(name: "ArchitectureTests"),
    .testTarget(name: "RetrieverCommandsTests", dependencies: ["RetrieverCommands"]),
    .testTarget(name: "RetrieverGeneratorTests", dependencies: ["RetrieverGenerator", "SeededRandom"]),
    .testTarget(name: "RetrieverRuntimeTests", dependencies: ["RetrieverTesting", "SeededRandom", "Shell"]),
    .testTarget(name: "RetrieverImagesTests", dependencies: ["RetrieverTesting", "SeededRandom", "Shell"]),
    .testTarget(name: "RetrieverQueriesTests", dependencies: ["DogPatchMocks", "RetrieverQueries", "SeededRandom"]),
    .testTarget(name: "RetrieverTestingTests", dependencies: ["DogPatchMocks", "KennelMocks"]),
    .testTarget(
      name: "TrafficTests", dependencies: ["RetrieverInspection", "RetrieverTesting", "ShopAPI", "MuseumAPI"]),
    .testTarget(name: "DogPatchTests", dependencies: ["dogpatch"]),
    .testTarget(name: "GeneratedCodeTests", dependencies: ["ShopAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(name: "WireTests", dependencies: ["PostAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(name: "LibraryTests", dependencies: ["LibraryAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(name: "MuseumTests", dependencies: ["MuseumAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(name: "GalleryTests", dependencies: ["GalleryAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(
      name: "ClinicTests", dependencies: ["ClinicAPI", "RetrieverQueries", "RetrieverTesting"],
      plugins: ["GenerateMocks"]),
    .testTarget(name: "OrchardTests", dependencies: ["OrchardAPI", "RetrieverTesting"], plugins: ["GenerateMocks"]),
    .testTarget(name: "ParcelTests", dependencies: ["ParcelAPI", "SeededRandom"]),

    // What only the tests use.
    .executableTarget(name: "SampleProbe", dependencies: ["RetrieverTesting"], path: "Tests/SampleProbe"),
    .target(name: "OrchardAPI", dependencies: ["RetrieverRuntime"], path: "Tests/OrchardAPI", plugins: ["GenerateSDK"]),
    .target(name: "SeededRandom", path: "Tests/SeededRandom"),
    .target(name: "Shell", path: "Tests/Shell"),
    .target(name: "ShopAPI", dependencies: ["RetrieverRuntime"], path: "Tests/ShopAPI", plugins: ["GenerateSDK"]),
    .target(name: "LibraryAPI", dependencies: ["RetrieverRuntime"], path: "Tests/LibraryAPI", plugins: ["GenerateSDK"]),
    .target(name: "MuseumAPI", dependencies: ["RetrieverRuntime"], path: "Tests/MuseumAPI", plugins: ["GenerateSDK"]),
    .target(name: "GalleryAPI", dependencies: ["RetrieverRuntime"], path: "Tests/GalleryAPI", plugins: ["GenerateSDK"]),
    .target(name: "ParcelAPI", dependencies: ["RetrieverRuntime"], path: "Tests/ParcelAPI", plugins: ["GenerateSDK"]),
    .target(name: "PostAPI", dependencies: ["RetrieverRuntime"], path: "Tests/PostAPI", plugins: ["GenerateSDK"]),
    .target(name: "ClinicAPI", dependencies: ["RetrieverRuntime"], path: "Tests/ClinicAPI", plugins: ["GenerateSDK"]),
    .target(name: "KennelAPI", dependencies: ["RetrieverRuntime"], path: "Tests/KennelAPI", plugins: ["GenerateSDK"]),
    .target(
      name: "KennelMocks", dependencies: ["KennelAPI", "RetrieverTesting"], path: "Tests/KennelMocks",
      plugins: ["GenerateMocks"]),
  ]
)
