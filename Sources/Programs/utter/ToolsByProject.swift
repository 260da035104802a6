import Documents
import Settings
import Support

/// Makes one tool, such as an auditor, for each utter.yaml, since a command's files may lie under several.
struct ToolsByProject<Tool: Sendable>: Sendable {
  private let projectFiles: Cache<String>
  private let tools: Cache<Result<Tool, Diagnostic>>

  init(_ configuration: Configuration, makeTool: @escaping @Sendable (Settings) -> Tool) {
    projectFiles = Cache { configuration.projectFile(for: $0) ?? "" }
    tools = Cache { file in
      Result { makeTool(try configuration.settings(projectFile: file.isEmpty ? nil : file)) }.mapError(Diagnostic.init)
    }
  }

  func tool(for file: String) throws -> Tool { try tools[projectFiles[file.parentFolder]].get() }
}
