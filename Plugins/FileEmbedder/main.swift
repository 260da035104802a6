import Documents
import Support

// Usage: FileEmbedder PACKAGE OUTPUT FILE...
let (package, output, paths) = (CommandLine.arguments[1], CommandLine.arguments[2], CommandLine.arguments.dropFirst(3))

/// YAML is parsed here, so that no run has to. Each entry becomes a line of its key, a tab and its value as JSON.
func text(of path: String) throws -> String {
  let text = String(decoding: try Files.read("\(package)/\(path)"), as: UTF8.self)
  guard path.fileExtension == "yaml" else { return text }
  let entries = try reading(path) { try YAMLParser.parse(text).members ?? [] }
  return entries.map { "\($0.key)\t\($0.value.compactText)" }.joined(separator: "\n")
}

let entries = try paths.map { "\"\($0)\": ####\"\"\"\n\(try text(of: $0))\n\"\"\"####,\n" }
let source = "/// By their paths in the package.\nlet builtInFiles: [String: String] = [\n\(entries.joined())]\n"
try Files.write(source.utf8, to: output)
