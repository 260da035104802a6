import SpokenText
import Support
import UITree

/// One piece of an utterance, before it is worded.
enum Part: Equatable {
  /// The author's text, with the label that says what its numbers are.
  case text(RichText, context: RichText?)
  case term(ReaderTerm)
  /// The numbers fill the term's gaps, in the order in which it lists them.
  case counted(ReaderTerm, Int, of: Int?)
  /// A term with other parts in its gap, as in "out of {what}".
  case framed(ReaderTerm, [Part])
  /// Parts with no comma between them.
  case unbroken([Part])
  /// Text that starts with its own punctuation, and so follows the part before it directly.
  case attached(RichText)
  /// A role's word in the plural, where the style has one.
  case several(ReaderTerm)
}

extension Part {
  var isAttached: Bool { if case .attached = self { true } else { false } }

  static func number(_ number: Double) -> Part { .text(RichText(number.plainText), context: nil) }

  static func length(of text: RichText) -> Part {
    let count = text.characterCount
    return .counted(count == 1 ? .oneCharacter : .characters, count, of: nil)
  }
}

/// Collects parts in order, passing over what is absent.
struct Parts {
  private static let usualCount = 4

  private(set) var all: [Part] = []

  init() { all.reserveCapacity(Self.usualCount) }

  var isEmpty: Bool { all.isEmpty }

  /// The parts that `fill` adds.
  static func of(_ fill: (inout Parts) -> Void) -> [Part] {
    var parts = Parts()
    fill(&parts)
    return parts.all
  }

  mutating func add(_ text: RichText?, if condition: Bool = true) {
    if let text, condition { all.append(.text(text, context: nil)) }
  }

  mutating func add(_ term: ReaderTerm?, if condition: Bool = true) {
    if let term, condition { all.append(.term(term)) }
  }

  mutating func add(_ term: ReaderTerm, count: Int?) {
    if let count { all.append(.counted(term, count, of: nil)) }
  }

  mutating func add(_ position: Position?, if condition: Bool = true) {
    if let position, condition { all.append(.counted(.position, position.index, of: position.count)) }
  }

  mutating func add(_ parts: [Part], if condition: Bool = true) {
    if condition { for part in parts { all.append(part) } }
  }

  mutating func add(_ frame: ReaderTerm, around parts: [Part], if condition: Bool = true) {
    if condition { all.append(.framed(frame, parts)) }
  }

  mutating func add(items count: Int?) { add(count == 1 ? .oneItem : .items, count: count) }

  /// The term for each of these roles or states that is in the set.
  @inline(__always)
  mutating func add<Member>(_ terms: KeyValuePairs<Member, ReaderTerm>, in set: KeywordSet<Member>) {
    for (member, term) in terms where set[member] { all.append(.term(term)) }
  }
}
