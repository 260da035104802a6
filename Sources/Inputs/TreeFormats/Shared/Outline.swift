import Support
import UITree

/// A tree that a tool has printed as text: a node opens a line, is nested by its column, and may go on below.
struct Outline {
  /// Where a line opens a node.
  struct Opening {
    let start: String.Index
    /// Whether the line is written as a tree's root is.
    let isLikeRoot: Bool
  }

  struct Entry {
    let line: Int
    let column: Int
    /// From the opening on.
    let head: Substring
    /// Whether the branches drawn in the margin lead down to more nodes.
    var hasMoreBelow = false
    /// The lines up to the next node, without the log's prefix. After the last node they may be anything.
    var body: [Substring] = []

    /// The last line of the body that has any text, without its margin.
    var lastWords: Substring? { body.lazy.map { $0.drop(while: Outline.marks.contains) }.last { !$0.isEmpty } }
  }

  /// The characters that draw a tree's branches.
  static let marks: Set<Character> = [" ", "|", "-", "│", "├", "└", "─"]
  private static let mostLinesInBody = 200

  let offset: Int
  private(set) var entries: [Entry]
  private var prefix: LogPrefix
  /// Whether a line after the first has shown that the prefix is on every line.
  private var isPrefixProven = false

  /// Each tree in the text.
  static func all(in lines: Lines, opening: (String) -> Opening?) -> [Outline] {
    var outlines: [Outline] = []
    for line in lines.all {
      let text = line.text.withoutColours
      let opening = opening(text)
      if !outlines.isEmpty, outlines[outlines.count - 1].take(text, number: line.number, opening: opening) { continue }
      if let opening { outlines.append(Outline(text, of: line, openingAt: opening.start)) }
    }
    return outlines
  }

  private init(_ text: String, of line: Lines.Line, openingAt start: String.Index) {
    let drawn = text[..<start].reversed().prefix(while: Self.marks.contains)
    offset = line.offset
    prefix = LogPrefix(text[..<start].dropLast(drawn.count))
    entries = [Entry(line: line.number, column: drawn.count, head: text[start...])]
  }

  /// Gives whether the line is this tree's, or at least no other's.
  private mutating func take(_ text: String, number: Int, opening: Opening?) -> Bool {
    guard let content = content(of: text) else { return opening == nil }
    guard let opening, opening.start >= content.startIndex else {
      if entries[entries.count - 1].body.count < Self.mostLinesInBody {
        entries[entries.count - 1].body.append(content)
      }
      return true
    }
    let drawn = content[..<opening.start]
    let isNested = drawn.count > entries[0].column && drawn.allSatisfy(Self.marks.contains)
    guard isNested || !opening.isLikeRoot else { return false }
    // A node's own branch is two marks wide, and only "├─" among those goes on down.
    let margin = drawn.dropFirst(entries[0].column)
    let hasMoreBelow = margin.contains("├") || margin.dropLast(2).contains(where: "|│".contains)
    entries.append(Entry(line: number, column: drawn.count, head: text[opening.start...], hasMoreBelow: hasMoreBelow))
    return true
  }

  /// `nil` for a line that something else has logged. Some logs prefix only the first line of a message.
  private mutating func content(of text: String) -> Substring? {
    if let content = prefix.removed(from: text) {
      isPrefixProven = true
      return content
    }
    guard !isPrefixProven else { return nil }
    entries[0] = Entry(line: entries[0].line, column: 0, head: entries[0].head)
    prefix = LogPrefix("")
    return text[...]
  }

  /// The outermost nodes, each made from its entry and its children.
  func nested<Item: PrintedNode>(warnings: inout [Diagnostic], _ item: (Entry, [Item]) -> Item) throws -> [Item] {
    guard entries.count <= Limits.nodes else {
      throw Diagnostic("more than \(Limits.nodes) nodes", remedy: "capture less")
    }
    var rest = entries[...]
    let lastLine = entries.last?.line
    if entries.last?.hasMoreBelow == true { warnings.note(.cutOff("its lines lead to more nodes", line: lastLine)) }
    func items(beyond column: Int, depth: Int) throws -> [Item] {
      var siblings: [Item] = []
      while let entry = rest.first, entry.column > column {
        guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: entry.line) }
        rest.removeFirst()
        let node = item(entry, try items(beyond: entry.column, depth: depth + 1))
        if node.hasUnclosedText { try warnings.noteUnclosedText(line: entry.line, isLast: entry.line == lastLine) }
        siblings.append(node)
      }
      return siblings
    }
    return try items(beyond: -1, depth: 0)
  }
}

/// A node that is made from an entry of an outline.
protocol PrintedNode {
  /// Whether one of its texts lacks its closing quote.
  var hasUnclosedText: Bool { get }
}

extension [Outline] {
  func captures(as format: Format, reading read: @escaping (Outline, inout [Diagnostic]) throws -> Tree)
    -> FoundCaptures?
  {
    let captures = map { outline in Capture(format: format) { try read(outline, &$1) } }
    return first.map { FoundCaptures(offset: $0.offset, captures: captures) }
  }
}

extension String {
  /// Without a terminal's escapes for colour, each of which ends in an "m".
  fileprivate var withoutColours: String {
    let pieces = split(separator: "\u{1B}", omittingEmptySubsequences: false)
    return pieces.prefix(1).joined()
      + pieces.dropFirst().map { $0.drop { $0.isNumber || "[;".contains($0) }.trimmingPrefix("m") }.joined()
  }
}
