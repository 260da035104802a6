import Foundation
import PackagePlugin

/// Builds Config/ and Voices/ into the binary, as string literals. `embedInCode` takes half a minute for the same.
@main
struct EmbedFiles: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let root = context.package.directoryURL
    let script = root.appending(path: "Plugins/EmbedFiles/embed.sh")
    let output = context.pluginWorkDirectoryURL.appending(path: "BuiltInFiles.swift")
    // The folders are inputs too, so that a new file is noticed.
    let folders = ["Config", "Config/languages", "Voices"].map { root.appending(path: $0) }
    let files = try folders.flatMap {
      try FileManager.default.contentsOfDirectory(at: $0, includingPropertiesForKeys: nil)
    }
    return [
      .buildCommand(
        displayName: "Embedding Config and Voices", executable: URL(filePath: "/bin/sh"),
        arguments: [script.path, root.path, output.path],
        inputFiles: [script] + folders + files.filter { $0.pathExtension == "yaml" }, outputFiles: [output])
    ]
  }
}
