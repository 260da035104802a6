import Catalogues
import Documents
import Support
import UITree

/// One screen that was found in a file, and the way to read it. Only the chosen one is ever read.
package struct Capture {
  let format: Format
  let read: (DumpOptions, inout [Diagnostic]) throws -> Tree

  /// For a dump that is one string of another file, and so is all on that string's line.
  func placed(on line: Int?) -> Capture {
    Capture(format: format) { options, warnings in
      try read(options, &warnings).changingEachNode { _, node in node.origin.line = line }
    }
  }

  /// Adds a warning about something else in the file that is not read.
  func noting(_ omission: Diagnostic) -> Capture {
    Capture(format: format) { options, warnings in
      warnings.note(omission)
      return try read(options, &warnings)
    }
  }

  static func catalogue(_ text: [UInt8], in format: CatalogueFormat) -> Capture {
    Capture(format: .catalogue) { options, warnings in
      try format.tree(
        of: text, at: options.path, language: options.language, numbers: options.numbers, warnings: &warnings)
    }
  }

  static func native(_ json: JSON) -> Capture {
    Capture(format: .utter) { try Tree(json: json, warnings: &$1) }
  }
}

/// The captures of a format that is not JSON, and where the first begins.
struct FoundCaptures {
  let offset: Int
  let captures: [Capture]

  var format: Format? { captures.first?.format }

  /// Whether the captures start on the line of one of these trees' nodes, or inside a text of several lines.
  func isQuoted(by trees: [Tree], in text: [UInt8]) -> Bool {
    let line = text.line(at: offset)
    let start = String(decoding: text[offset...].prefix { $0 != .lineFeed }, as: UTF8.self)
    let words = start.split { !$0.isLetter && !$0.isNumber }.prefix(2)
    return trees.contains { tree in
      tree.root.includesNode { node in
        let texts = [node.label, node.value].compactMap { $0?.shown }
        return node.origin.line == line || texts.contains { text in words.allSatisfy(text.contains) }
      }
    }
  }
}

extension [UInt8] {
  func line(at offset: Int) -> Int { self[..<offset].count { $0 == .lineFeed } + 1 }
}
