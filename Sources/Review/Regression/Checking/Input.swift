import Documents
import Support
import TreeFormats
import Wire

/// What a team commits: a screen, or a flow of events. The content tells which.
package enum Input: Sendable {
  case screen(Dump)
  case flow(Script)

  /// The script in a file, or each of its captures. The options' format is for a screen, since events name their own.
  package static func all(inFile file: String, options: DumpOptions) throws -> [Input] {
    let text = try Files.readText(file)
    return try reading(Files.displayName(file)) {
      try all(in: text, folder: file.parentFolder, options: options.reading(file))
    }
  }

  /// The same for clean UTF-8. `folder` is where the files that a script names are.
  package static func all(in text: [UInt8], folder: String, options: DumpOptions) throws -> [Input] {
    switch try Detector(options).contents(of: text) {
    case .screens(let captures):
      return try Dump.all(captures, options: options).map(Input.screen)
    case .script:
      let script = Script(text: text, folder: folder)
      try script.requireEvents()
      return [.flow(script)]
    }
  }

  package var isCatalogue: Bool { if case .screen(let dump) = self { dump.isCatalogue } else { false } }

  /// The warnings that are known before any event has been played.
  package var warnings: [Diagnostic] {
    switch self {
    case .screen(let dump): dump.warnings
    case .flow(let script): script.warnings
    }
  }
}
