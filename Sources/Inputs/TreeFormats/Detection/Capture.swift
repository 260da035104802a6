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
      let tree = try read(options, &warnings)
      var root = tree.root
      root.changeEachNode { $0.origin.line = line }
      return Tree(root, title: tree.title, platform: tree.platform)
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
}
