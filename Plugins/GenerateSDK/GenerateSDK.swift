import Foundation
import PackagePlugin

/// Generates an SDK from the target's spec.
@main
struct GenerateSDK: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    return try commands(
      inputs: SpecInputs(folder: module.directoryURL, root: context.package.directoryURL), module: module.moduleName,
      tool: context.tool(named: "retriever").url, folder: context.pluginWorkDirectoryURL)
  }

  private func commands(inputs: SpecInputs?, module: String, tool: URL, folder: URL) throws -> [Command] {
    guard let inputs else {
      throw PluginError(
        description: "\(module) has no spec; add api-spec.json or api-spec.yaml to the target or the package's root, "
          + "or name one with \"spec\" in the target's retriever.json")
    }
    let outputs: [URL] = SpecInputs.outputs(in: folder, prefix: "SDK", numbered: 63)
    return [
      inputs.command(
        named: "Generating \(module)", tool: tool, module: module, flags: ["--output", folder.path], outputs: outputs)
    ]
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension GenerateSDK: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      try commands(
        inputs: SpecInputs(target), module: target.moduleName, tool: context.tool(named: "retriever").url,
        folder: context.pluginWorkDirectoryURL)
    }
  }
#endif
