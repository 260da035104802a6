import Essentials
import Support
import UITree

/// Reads XCUITest's `debugDescription`: an element a line, nested by indentation, among a test's log.
enum XCUITestReader {
  private struct Entry {
    let line: Int
    let indent: Int
    var text: String
    /// The lines after a value, which has no quotes. They are the log's, unless the tree goes on after them.
    var linesAfterValue: [String] = []

    /// Only a text view's value runs over several lines, and a flag after the value would have ended it.
    var endsInValue: Bool { text.hasPrefix("TextView") && lastKey == .value && withoutFlags.text.count == text.count }

    /// A label can run over several lines.
    var isOpen: Bool { lastKey?.isQuoted == true && !withoutFlags.text.hasSuffix("'") }

    mutating func append(_ line: String) {
      if isOpen {
        text += "\n" + line
      } else if endsInValue, !line.trimmed.hasPrefix(XCUITestReader.openingOfLoggedStep) {
        linesAfterValue.append(line)
        if XCUITestReader.flags.contains(where: { line.hasSuffix($0.text) }) { extendValue() }
      }
    }

    mutating func extendValue() {
      text = ([text] + linesAfterValue).joined(separator: "\n").trimmed
      linesAfterValue = []
    }

    private var lastKey: Key? { Key.allCases.last { text.contains($0.opening) } }

    var withoutFlags: (text: Substring, traits: Traits) {
      var (rest, traits) = (text[...], Traits())
      while let (flag, trait) = XCUITestReader.flags.first(where: { rest.hasSuffix($0.text) }) {
        rest = rest.dropLast(flag.count)
        if let trait { traits[trait] = true }
      }
      return (rest, traits)
    }
  }

  /// In the order in which they are printed.
  private enum Key: String, CaseIterable {
    case identifier, title, label, placeholderValue, value

    var isQuoted: Bool { self != .value }
    var opening: String { ", \(rawValue): " + (isQuoted ? "'" : "") }
  }

  private static let flags: [(text: String, trait: Trait?)] = [
    (", Disabled", .notEnabled), (", Selected", .selected), (", Keyboard Focused", .isEditing), (", Focused", nil),
  ]
  /// As in "t = 3.20s Type 'secret' into…".
  private static let openingOfLoggedStep = "t ="
  private static let longestLabelInLines = 200
  /// An element's type, address and frame all come within this many characters.
  private static let longestOpening = 160

  static func captures(in lines: Lines) -> FoundCaptures? {
    var (finished, current) = ([[Entry]](), [Entry]())
    var offset: Int?
    var isPastTree = false
    for line in lines.all {
      let isRoot = line.content.hasPrefix("→Application") || line.content.hasPrefix("Application, ")
      if line.content.hasSuffix("Element subtree:") || (isRoot && !isPastTree) {
        finished.append(current)
        current = []
        isPastTree = false
      } else if line.content.hasPrefix("Path to element:") || line.content.hasPrefix("Query chain:") {
        if !isPastTree, !current.isEmpty { current[current.count - 1].extendValue() }
        isPastTree = true
      } else if isPastTree {
        continue
      } else if isElement(line.content) {
        offset = offset ?? line.offset
        // The arrow before the root takes one column of its indentation.
        let entry = Entry(
          line: line.number, indent: line.indent, text: String(line.content.trimmingPrefix("→")).trimmed)
        if !current.isEmpty { current[current.count - 1].extendValue() }
        current.append(entry)
      } else if let last = current.last, line.number - last.line < longestLabelInLines {
        current[current.count - 1].append(line.text.withoutTrailingSpaces)
      }
    }
    let lastLine = lines.all.last { !$0.content.isEmpty }
    let cutLine = lastLine.flatMap { $0.content.contains(", 0x") && !isElement($0.content) ? $0.number : nil }
    let captures = (finished + [current]).filter { !$0.isEmpty }.map { entries in
      Capture(format: .xcuitest) { [cutLine] options, warnings in
        for entry in entries where entry.isOpen {
          try warnings.noteUnclosedText(line: entry.line, isLast: entry.line == entries.last?.line)
        }
        if let cutLine, entries.last?.line == cutLine - 1 {
          warnings.note(.cutOff("this element has lost its frame", line: cutLine))
        }
        var rest = entries[...]
        let application = IOSElement(type: "Application", children: try elements(&rest, deeperThan: -1, depth: 0))
        return ViewHierarchy.tree(from: application, options: options)
      }
    }
    return offset.map { FoundCaptures(offset: $0, captures: captures) }
  }

  /// `Button, 0x6000, {{16.0, 62.0}, {44.0, 44.0}}, …`
  private static func isElement(_ line: String) -> Bool {
    let start = line.trimmingPrefix("→").prefix(longestOpening)
    guard start.first?.isUppercase == true, let frame = start.firstRange(of: " {{"), start.contains("}}") else {
      return false
    }
    return start[..<frame.lowerBound].prefix { $0 != "," }.allSatisfy {
      $0.isLetter || $0.isNumber || " ()".contains($0)
    }
  }

  private static func elements(_ rest: inout ArraySlice<Entry>, deeperThan indent: Int, depth: Int) throws
    -> [IOSElement]
  {
    var siblings: [IOSElement] = []
    while let entry = rest.first, entry.indent > indent {
      guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: entry.line) }
      rest.removeFirst()
      var element = element(entry)
      element.children = try elements(&rest, deeperThan: entry.indent, depth: depth + 1)
      siblings.append(element)
    }
    return siblings
  }

  /// Quotes inside a label are not escaped, so each attribute runs up to the key of the next.
  private static func element(_ entry: Entry) -> IOSElement {
    var (rest, traits) = entry.withoutFlags
    var attributes: [Key: String] = [:]
    for key in Key.allCases.reversed() {
      let starts = rest.ranges(of: key.opening).lazy
      guard let found = starts.first(where: { rest[..<$0.lowerBound].last.map("'}".contains) == true }) else {
        continue
      }
      attributes[key] = String(rest[found.upperBound...].dropLast(key.isQuoted ? 1 : 0))
      rest = rest[..<found.lowerBound]
    }
    let frame = rest.firstRange(of: "{{").map { String(rest[$0.lowerBound...]).numbers } ?? []
    return IOSElement(
      type: String(rest.prefix(while: \.isLetter)), line: entry.line, identifier: attributes[.identifier],
      label: attributes[.label] ?? attributes[.title], value: attributes[.value],
      placeholder: attributes[.placeholderValue],
      frame: Frame(Array(frame.prefix(Frame.numberCount))), traits: traits)
  }
}

extension String {
  fileprivate var withoutTrailingSpaces: String { String(dropLast(reversed().prefix { $0 == " " }.count)) }
}
