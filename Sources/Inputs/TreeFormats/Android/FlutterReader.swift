import Support
import UITree

/// Reads what Flutter's `debugDumpSemanticsTree` prints.
enum FlutterReader {
  private static let opening = "SemanticsNode#"

  static func captures(in text: [UInt8], lines: Lines) -> FoundCaptures? {
    guard text.offset(of: opening) != nil else { return nil }
    return Outline.all(in: lines, opening: opening(in:)).captures(as: .flutter) { outline, warnings in
      let roots = try outline.nested(warnings: &warnings, FlutterNode.init)
      // The root is in pixels, and all beneath it in points.
      let window = roots.first?.children.first?.frame
      return AndroidReader.tree(of: roots.flatMap { $0.views(x: 0, y: 0) }, in: window, from: .flutter)
    }
  }

  /// A line that goes on after the number only mentions a node.
  private static func opening(in line: String) -> Outline.Opening? {
    guard let found = line.firstRange(of: opening) else { return nil }
    let number = String(line[found.upperBound...]).trimmed
    guard !number.isEmpty, number.allSatisfy(\.isNumber) else { return nil }
    return Outline.Opening(start: found.lowerBound, isLikeRoot: line[..<found.lowerBound].last != "─")
  }
}
