import Support
import UITree

/// Reads what Jetpack Compose's `printToLog` and `printToString` give, merged or not.
enum ComposeReader {
  private static let opening = "Node #"

  static func captures(in text: [UInt8], lines: Lines) -> FoundCaptures? {
    guard text.offset(of: opening) != nil else { return nil }
    return Outline.all(in: lines, opening: opening(in:)).captures(as: .compose) { outline, warnings in
      if let cut = outline.entries.first(where: { $0.body.contains(where: tellsOfUnprintedChildren) }) {
        throw Diagnostic(
          "this node's children were not printed", remedy: "give maxDepth = Int.MAX_VALUE", line: cut.line)
      }
      if let last = outline.entries.last, last.body.contains(where: { $0.contains("|-" + opening) }) {
        warnings.note(.cutOff("the node after this one has lost its frame", line: last.line))
      }
      if let last = outline.entries.last, last.lastWords?.wholeMatch(of: /(Actions = )?\[[A-Za-z, ]*/) != nil {
        warnings.note(.cutOff("a list of this node's has no end", line: last.line))
      }
      let roots = try outline.nested(warnings: &warnings, ComposeNode.init)
      let views = roots.flatMap { $0.views(areMerged: false) }
      return AndroidReader.tree(of: views, in: roots.first?.frame, from: .compose)
    }
  }

  /// `Has 3 children, 1 sibling`
  private static func tellsOfUnprintedChildren(_ line: Substring) -> Bool {
    let words = line.drop(while: Outline.marks.contains).split(separator: " ")
    return words.first == "Has" && words.dropFirst().first.flatMap { Int($0) } != nil
      && words.contains { $0.hasPrefix("child") }
  }

  /// `Node #12 at (l=0.0, t=388.0, r=1080.0, b=445.0)px`
  private static func opening(in line: String) -> Outline.Opening? {
    guard let found = line.firstRange(of: opening) else { return nil }
    let rest = line[found.upperBound...].drop { $0.isNumber || $0 == "-" }
    guard rest.hasPrefix(" at ("), let end = rest.firstRange(of: ")px"),
      Frame(edges: String(rest[..<end.lowerBound].drop { $0 != "(" }).numbers) != nil
    else { return nil }
    return Outline.Opening(start: found.lowerBound, isLikeRoot: !line[..<found.lowerBound].hasSuffix("|-"))
  }
}
