import SpokenText
import Support
import UITree

/// A page as one string, in which each node owns a range of characters.
struct FlatText: Sendable {
  /// One node's own share of the string. A run is never empty.
  struct Run {
    enum Kind: Equatable {
      case text
      /// Takes one character, whatever the run's text.
      case whole
      case edge(Edge)
    }

    let node: NodeID
    let kind: Kind
    let text: RichText
    let offsets: Range<Int>
    /// Whether the run is a text node that is in no control.
    var isPlainText = false
    var isMarker = false
  }

  /// What ends just before a character.
  struct Breaks: OptionSet {
    static let word = Breaks(rawValue: 1 << 0)
    static let object: Breaks = [.word, Breaks(rawValue: 1 << 1)]
    static let block: Breaks = [.object, Breaks(rawValue: 1 << 2)]
    static let wrap = Breaks(rawValue: 1 << 3)
    static let run = Breaks(rawValue: 1 << 4)

    let rawValue: UInt8
  }

  var runs: [Run] = []
  /// The characters in and beneath each node that a listener can reach.
  var extents: [NodeID: Range<Int>] = [:]
  /// The nodes in `extents` that are not text, in the order in which they start.
  var elements: [NodeID] = []
  var spacing: [RichText.Spacing] = []
  /// An entry for each character, and one more for the end of the text.
  var breaks: [Breaks] = [.block]
  var numbering = Numbering()

  var count: Int { spacing.count }

  func indexOfRun(at offset: Int) -> Int { runs.partitionPoint { $0.offsets.upperBound > offset } }

  func run(at offset: Int) -> Run? { offset < 0 ? nil : runs[indexOfRun(at: offset)...].first }

  func runs(in range: Range<Int>) -> ArraySlice<Run> {
    runs[indexOfRun(at: range.lowerBound)...].prefix { !range.isEmpty && $0.offsets.lowerBound < range.upperBound }
  }
}

/// Cuts the text into units. Each list of ranges is in order, and no two of them overlap.
extension FlatText {
  func units(_ unit: TextUnit, by rules: LineRules) -> [Range<Int>] {
    switch unit {
    case .character: spacing.indices.map { $0..<$0 + 1 }
    case .word: split(0..<count) { startsParagraph($0) || startsWord($0, by: rules) }
    case .object: paragraphs.flatMap(objects).flatMap { lines(in: $0, by: rules) }
    case .line: rules.separatesObjects ? units(.object, by: rules) : paragraphs.flatMap { lines(in: $0, by: rules) }
    case .paragraph: paragraphs
    }
  }

  func startsParagraph(_ offset: Int) -> Bool { breaks[offset].contains(.block) || spacing[offset - 1] == .newline }

  func isSpace(at offset: Int) -> Bool { spacing[offset] == .space || spacing[offset] == .newline }

  private var paragraphs: [Range<Int>] { split(0..<count, where: startsParagraph) }

  private func startsWord(_ offset: Int, by rules: LineRules) -> Bool {
    guard !isSpace(at: offset) else { return false }
    if breaks[offset].contains(.word) || isSpace(at: offset - 1) { return true }
    return rules.separatesPunctuation && isLooseMark(at: offset) != isLooseMark(at: offset - 1)
  }

  /// The marks in "can't" and "1.5" are not loose.
  private func isLooseMark(at offset: Int) -> Bool {
    guard spacing[offset] == .punctuation else { return false }
    let isInWord = { (place: Int) in spacing.indices.contains(place) && spacing[place] == .none }
    return !isInWord(offset - 1) || !isInWord(offset + 1) || breaks[offset + 1].contains(.word)
  }

  /// A bullet goes with what follows it, and the punctuation after a control stays with that. Mere space is no object.
  private func objects(in paragraph: Range<Int>) -> [Range<Int>] {
    var objects: [Range<Int>] = []
    var start = paragraph.lowerBound
    for piece in split(paragraph, where: { breaks[$0].contains(.object) }) {
      let isPlainText = run(at: piece.lowerBound).map { $0.isPlainText } == true
      if let last = objects.last, last.upperBound == start, isPlainText {
        start = piece.first { spacing[$0] != .punctuation } ?? piece.upperBound
        start = (start..<piece.upperBound).first { !isSpace(at: $0) } ?? piece.upperBound
        objects[objects.count - 1] = last.lowerBound..<start
      }
      let isLead = isPlainText && runs(in: start..<piece.upperBound).allSatisfy { $0.isMarker || $0.text.isBlank }
      let isLoneMarker = piece.upperBound == paragraph.upperBound && run(at: start)?.isMarker == true
      guard start < piece.upperBound, !isLead || isLoneMarker else { continue }
      objects.append(start..<piece.upperBound)
      start = piece.upperBound
    }
    return objects
  }

  private func lines(in paragraph: Range<Int>, by rules: LineRules) -> [Range<Int>] {
    guard let limit = rules.limit else { return split(paragraph) { breaks[$0].contains(.wrap) } }
    var (lines, rest) = ([Range<Int>](), paragraph)
    while let cut = cut(in: rest, at: limit, by: rules), !(cut..<rest.upperBound).allSatisfy(isSpace) {
      lines.append(rest.lowerBound..<cut)
      rest = cut..<rest.upperBound
    }
    return lines + [rest]
  }

  private func cut(in rest: Range<Int>, at limit: LineRules.Limit, by rules: LineRules) -> Int? {
    switch limit {
    case .atMost(let length):
      guard rest.count > length else { return nil }
      let cuts = rest.lowerBound + 1...rest.lowerBound + max(length, 1)
      return cuts.last { startsWord($0, by: rules) || breaks[$0].contains(.run) } ?? cuts.upperBound
    case .firstSpaceAfter(let length):
      return rest.dropFirst(length).first(where: isSpace).map { $0 + 1 }
    }
  }

  private func split(_ range: Range<Int>, where isStart: (Int) -> Bool) -> [Range<Int>] {
    let starts = range.filter { $0 == range.lowerBound || isStart($0) }
    return zip(starts, starts.dropFirst() + [range.upperBound]).map { $0..<$1 }
  }
}
