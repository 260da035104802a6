import SpokenText
import UITree

/// One piece of an utterance, before it is worded.
enum Part: Equatable {
  /// The author's text, with the label that says what its numbers are.
  case text(RichText, context: RichText?)
  case term(ReaderTerm)
  case counted(ReaderTerm, Int, of: Int?)
}

/// Collects parts in order, passing over what is absent.
struct Parts {
  private static let usualCount = 4

  private(set) var all: [Part] = []

  init() { all.reserveCapacity(Self.usualCount) }

  var isEmpty: Bool { all.isEmpty }

  mutating func add(_ text: RichText?) {
    if let text { all.append(.text(text, context: nil)) }
  }

  mutating func add(_ term: ReaderTerm?, if condition: Bool = true) {
    if let term, condition { all.append(.term(term)) }
  }

  mutating func add(_ text: RichText?, otherwise term: ReaderTerm?) {
    if text == nil { add(term) } else { add(text) }
  }

  mutating func add(_ term: ReaderTerm, count: Int?) {
    if let count { all.append(.counted(term, count, of: nil)) }
  }

  mutating func add(_ position: Position?) {
    if let position { all.append(.counted(.position, position.index, of: position.count)) }
  }

  mutating func add(_ parts: [Part]) { all += parts }

  /// The term for each of these traits that is set.
  mutating func add(_ terms: KeyValuePairs<Trait, ReaderTerm>, in traits: Traits) {
    for (trait, term) in terms where traits[trait] { all.append(.term(term)) }
  }
}
