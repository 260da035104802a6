import Support

// A tree that is printed as lines has no closing bracket, so only its last lines can show that it was cut off.

extension Diagnostic {
  static func cutOff(_ evidence: String, line: Int?) -> Diagnostic {
    Diagnostic("the dump is cut off: \(evidence)", remedy: "capture it again, into a file and not a log", line: line)
  }
}

extension [Diagnostic] {
  /// For a text without its closing quote. In the last node that is an error, since any number of nodes may be missing.
  mutating func noteUnclosedText(line: Int, isLast: Bool) throws {
    let fault = Diagnostic.cutOff("a text of this node has no end", line: line)
    if isLast { throw fault }
    note(fault)
  }
}
