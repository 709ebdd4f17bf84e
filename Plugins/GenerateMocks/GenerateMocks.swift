import Foundation
import PackagePlugin

/// Generates the mocks of the SDK that the target depends on.
@main
struct GenerateMocks: BuildToolPlugin {
  private typealias SDK = (module: String, inputs: SpecInputs)

  /// The one key that a mocks target's own retriever.json has.
  private struct Settings: Decodable {
    var sdk: String?
  }

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let mocks = target.sourceModule else { return [] }
    let dependencies: [any SourceModuleTarget] = target.dependencies.flatMap { dependency -> [any Target] in
      if case .target(let target) = dependency { return [target] }
      if case .product(let product) = dependency { return product.targets }
      return []
    }.compactMap(\.sourceModule)
    let choice: URL = mocks.directoryURL.appendingPathComponent(SpecInputs.configurationName)
    let candidates: [SDK] = try sdks(among: dependencies, in: context.package, chosen: Self.chosenSDK(in: choice))
    return try commands(
      for: candidates, target: target.name, choice: choice, tool: context.tool(named: "retriever").url,
      folder: context.pluginWorkDirectoryURL)
  }

  /// A plugin cannot see which plugins another target uses, so an SDK is a target that has a spec and needs the runtime.
  private func sdks(among targets: [any SourceModuleTarget], in package: Package, chosen: String?) throws -> [SDK] {
    let usingRuntime: [any SourceModuleTarget] = targets.filter { target in
      !["RetrieverTesting", "RetrieverImages"].contains(target.name) && (chosen == nil || chosen == target.name)
        && target.recursiveTargetDependencies.contains { $0.name == "RetrieverRuntime" }
    }
    let own: [SDK] = try usingRuntime.compactMap { target in
      try SpecInputs(folder: target.directoryURL, root: nil).map { (target.moduleName, $0) }
    }
    if !own.isEmpty { return own }
    // A spec at the root could be any target's, so one that builds on another candidate is taken to be its user.
    return try usingRuntime.filter { target in
      !target.recursiveTargetDependencies.contains { dependency in usingRuntime.contains { $0.id == dependency.id } }
    }.compactMap { target in
      try SpecInputs(folder: target.directoryURL, root: Self.root(of: target, in: package)).map {
        (target.moduleName, $0)
      }
    }
  }

  private func commands(for candidates: [SDK], target: String, choice: URL?, tool: URL, folder: URL) throws -> [Command]
  {
    guard let sdk = candidates.first else {
      throw PluginError(
        description: "\(target) depends on no SDK to mock; add the target that uses GenerateSDK to its dependencies, "
          + "and check \"sdk\" if its retriever.json has one")
    }
    guard candidates.count == 1 else {
      throw PluginError(
        description: "\(target) depends on several SDKs (\(candidates.map(\.module).joined(separator: ", "))); "
          + "choose one by giving it a retriever.json that holds {\"sdk\": \"\(sdk.module)\"}")
    }
    var inputs: SpecInputs = sdk.inputs
    if let choice, FileManager.default.fileExists(atPath: choice.path) { inputs.watched.append(choice) }
    // The SDK's own build shows the warnings.
    let command: Command = inputs.command(
      named: "Generating mocks of \(sdk.module)", tool: tool, module: sdk.module,
      flags: ["--mocks", folder.path, "--quiet"],
      outputs: SpecInputs.outputs(in: folder, prefix: "Mock", numbered: 8))
    return [command]
  }

  private static func chosenSDK(in file: URL) throws -> String? {
    guard FileManager.default.fileExists(atPath: file.path) else { return nil }
    guard let settings: Settings = SpecInputs.settings(file) else {
      throw PluginError(description: "\(file.path) cannot be read; it should hold {\"sdk\": \"TheSDKTarget\"}")
    }
    return settings.sdk
  }

  private static func root(of target: any Target, in package: Package) -> URL? {
    if package.targets.contains(where: { $0.id == target.id }) { return package.directoryURL }
    return package.dependencies.lazy.compactMap { root(of: target, in: $0.package) }.first
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension GenerateMocks: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      let choice: URL? = target.inputFiles.map(\.url).first { $0.lastPathComponent == SpecInputs.configurationName }
      let chosen: String? = try choice.flatMap(Self.chosenSDK)
      let candidates: [SDK] = try target.dependencies.compactMap { dependency in
        guard case .target(let sdk) = dependency, chosen == nil || chosen == sdk.displayName else { return nil }
        return try SpecInputs(sdk).map { (sdk.moduleName, $0) }
      }
      return try commands(
        for: candidates, target: target.displayName, choice: choice, tool: context.tool(named: "retriever").url,
        folder: context.pluginWorkDirectoryURL)
    }
  }
#endif
