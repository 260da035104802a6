import Documents
import Support
import UITree

/// One screen that was found in a file, and the way to read it. Only the chosen one is ever read.
package struct Capture {
  let format: Format
  let read: (DumpOptions, inout [Diagnostic]) throws -> Tree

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
