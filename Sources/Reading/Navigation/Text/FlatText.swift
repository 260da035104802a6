import SpokenText
import Support
import UITree

/// A page as one string, in which each node owns a range of characters.
struct FlatText: Sendable {
  /// One node's own share of the string. It is never empty.
  struct Run {
    enum Kind: Equatable {
      case text
      /// It takes one character, whatever its text.
      case whole
      case edge(Edge)
    }

    let node: NodeID
    let kind: Kind
    let text: RichText
    let offsets: Range<Int>
    /// Whether it is a text node that is in no control.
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
  /// Those nodes, but for text, in the order in which they start.
  var elements: [NodeID] = []
  var spacing: [RichText.Spacing] = []
  /// It has one entry more, for the end.
  var breaks: [Breaks] = [.block]
  var numbering = Numbering()

  var count: Int { spacing.count }

  func indexOfRun(at offset: Int) -> Int { runs.partitionPoint { $0.offsets.upperBound > offset } }

  func run(at offset: Int) -> Run? { offset < 0 ? nil : runs[indexOfRun(at: offset)...].first }

  func runs(in range: Range<Int>) -> ArraySlice<Run> {
    runs[indexOfRun(at: range.lowerBound)...].prefix { !range.isEmpty && $0.offsets.lowerBound < range.upperBound }
  }
}
