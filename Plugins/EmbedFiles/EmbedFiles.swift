import Foundation
import PackagePlugin

/// Builds a module's files into the binary, as string literals. `embedInCode` takes half a minute for the same.
@main
struct EmbedFiles: BuildToolPlugin {
  private static let embedded = [
    "Settings": (
      folders: [
        "Config", "Config/cldr", "Config/cldr/characters", "Config/cldr/numbers", "Config/cldr/places",
        "Config/languages", "Voices",
      ],
      extensions: ["yaml"]
    ),
    "TreeFormats": (folders: ["Config/cldr"], extensions: ["txt"]),
    "Chromium": (folders: ["Sources/Inputs/Chromium/PageScripts"], extensions: ["js"]),
    "HTMLReport": (folders: ["Sources/Review/HTMLReport/Assets"], extensions: ["css", "js"]),
  ]

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let (folders, extensions) = Self.embedded[target.name] else { return [] }
    let root = context.package.directoryURL
    let output = context.pluginWorkDirectoryURL.appending(path: "BuiltInFiles.swift")
    let files = try folders.flatMap { folder in
      let names = try FileManager.default.contentsOfDirectory(atPath: root.appending(path: folder).path)
      let wanted = names.filter { extensions.contains(URL(filePath: $0).pathExtension) && !$0.hasPrefix(".") }
      return wanted.sorted().map { "\(folder)/\($0)" }
    }
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: try context.tool(named: "FileEmbedder").url,
        arguments: [root.path, output.path] + files,
        // The folders are inputs too, so that a new file is noticed.
        inputFiles: (folders + files).map { root.appending(path: $0) }, outputFiles: [output])
    ]
  }
}
