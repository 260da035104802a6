/// The limits on input, which docs/limits.md states for users.
package enum Limits {
  /// Bytes in a file, or in a line on the socket.
  package static let bytes: Int = .megabytes(128)

  /// Nodes inside one another.
  package static let nodeDepth: Int = 256

  /// Brackets inside one another. A node takes two, itself and its `children`, and an envelope takes a few.
  package static let syntaxDepth: Int = 2 * nodeDepth + 16

  /// Values in one document, which bounds the memory that a file of tiny values can claim.
  package static let values: Int = 8_000_000

  /// Lines in a file that is searched for a screen.
  package static let lines: Int = 8_000_000

  /// Nodes in one tree.
  package static let nodes: Int = 1_000_000

  /// Bytes in one label, value, hint or announcement.
  package static let textBytes: Int = 100_000

  /// The size of a number in a tree, such as a coordinate or a row.
  package static let magnitude: Int = 1_000_000_000

  /// Screens in one file, as far as `index` can choose among them.
  package static let captures: Int = 1_000_000

  /// Warnings about one screen or event.
  package static let warnings: Int = 100
}

extension Diagnostic {
  package static func tooDeep(line: Int?) -> Diagnostic {
    Diagnostic(
      "the nesting is too deep", remedy: "the limit is \(Limits.nodeDepth) nodes inside one another", line: line)
  }

  package static func tooManyValues(line: Int?) -> Diagnostic {
    Diagnostic("more than \(Limits.values) values", remedy: "split the document", line: line)
  }

  package static func tooLarge(_ subject: String, line: Int? = nil) -> Diagnostic {
    Diagnostic(
      "\(subject) is larger than \(Limits.bytes.megabytesText)", remedy: "split it, or capture less", line: line)
  }
}
